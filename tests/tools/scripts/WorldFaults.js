// Each case goes wrong, and is named for what its failure must say.

const world = StartWorld({ "mostTicks": 9 });

/** Runs a function in a handler. The test must fail even though it catches what the step throws. */
function inHandler(act)
{
	Engine.QueryInterface(SYSTEM_ENTITY, IID_Keeper).act = act;
	try
	{
		world.Step();
	}
	catch
	{
		print("caught");
	}
}

TestCase("at tick 1", () => inHandler(() => null.x));
TestCase("logged", () => inHandler(() => error("logged")));
TestCase("not a handler", () => inHandler(() => world.Step()));
TestCase("after 3 ticks, this is still false: () => 1 > 2", () => world.StepUntil(() => 1 > 2, 3));
TestCase("lmp", () => world.Spawn("lmp"));
TestCase("and no y", () => world.Spawn("lamp", { "y": 1 }));
TestCase("whole number", () => world.Step(-1));
TestCase("has run 9 ticks", () => world.Step(10));
TestCase("top of the file", () => StartWorld());
