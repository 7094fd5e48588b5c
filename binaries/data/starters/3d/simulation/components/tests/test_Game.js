// This file runs inside a real match on the island.
const world = StartWorld({ "map": "island" });
world.Step();

const [ranger] = Engine.GetEntitiesWithInterface(IID_Ranger);
const [crystal] = Engine.GetEntitiesWithInterface(IID_Crystal);

TestCase("a ranger who is sent to a crystal takes it", () =>
{
	const { x, z } = Engine.QueryInterface(crystal, IID_Position).GetPosition();
	world.Command(1, { "type": "walk", "entities": [ranger], x, z });
	world.Step(100);
	TS_ASSERT_EQUALS(Engine.QueryInterface(ranger, IID_Ranger).found, 1);
	TS_ASSERT_EQUALS(Engine.QueryInterface(crystal, IID_Crystal), null);
});
