const world = StartWorld({ "seed": 5, "settings": { "Wind": 2 }, "verify": true });
const HASH = "";

TestCase("spawns", () =>
{
	const lamp = world.Spawn("lamp", { "owner": 2, "x": 4, "z": 6 });
	TS_ASSERT_EQUALS(Engine.QueryInterface(lamp, IID_Ownership).GetOwner(), 2);
	TS_ASSERT_EQUALS(Engine.QueryInterface(lamp, IID_Position).GetPosition2D().y, 6);
	world.Command(1, { lamp, "amount": 3 });
	TS_ASSERT_EQUALS(
		world.StepUntil(() => Engine.QueryInterface(lamp, IID_Lamp).oil === 8),
		5
	);
	TS_ASSERT_UNEVAL_EQUALS(
		world.TakeEvents().map(event => event.data.lamp),
		[3, 4, 5, lamp]
	);
	TS_ASSERT_EQUALS(world.TakeEvents().length, 0);
});
TestCase("is the match of `run`", () =>
{
	world.Step(3);
	TS_ASSERT_EQUALS(world.GetHash(), HASH);
});
TestCase("starts anew", () =>
{
	TS_ASSERT_EQUALS(Engine.GetTick(), 0);
	TS_ASSERT_EQUALS(InitAttributes.settings.Wind, 2);
});
