// This file runs inside a real match, on the first level.
const world = StartWorld();

const quest = Engine.QueryInterface(SYSTEM_ENTITY, IID_Quest);
const position = Engine.QueryInterface(quest.heroes[0], IID_Position);

/**
 * @param {string} thing - The class of a tile.
 * @returns {{ x: number, z: number }} The middle of the first cell that has it.
 */
function find(thing)
{
	const { width, height } = Engine.GetTileMap() ?? { "width": 0, "height": 0 };
	for (let z = 0.5; z < height; ++z)
		for (let x = 0.5; x < width; ++x)
			if (Engine.GetTile("Things", x, z) === Engine.FindTile(thing))
				return { x, z };
	throw new Error(`the map has no ${thing}`);
}

TestCase("a door opens only with a key", () =>
{
	const { x, z } = find("door");
	position.JumpTo(x, z + 1);
	world.Command(1, { "type": "steer", "x": 0, "z": -1 });
	world.Step(10);
	TS_ASSERT_EQUALS(Engine.GetTile("Things", x, z), Engine.FindTile("door"));
	quest.keys = 1;
	world.Step();
	TS_ASSERT_EQUALS(Engine.GetTile("Things", x, z), Engine.FindTile("doorway"));
});

TestCase("the stairs lead to the cave, with the coins", () =>
{
	const { x, z } = find("stairs");
	position.JumpTo(x, z);
	quest.coins = 3;
	world.Step();
	const { level, carried } = world.TakeEvents().find(({ type }) => type === "levelStarted")?.data ?? {};
	TS_ASSERT_EQUALS(level, "cave");
	TS_ASSERT_EQUALS(carried.coins, 3);
});
