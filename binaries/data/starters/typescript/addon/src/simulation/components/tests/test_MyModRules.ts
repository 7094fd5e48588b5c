// A file with an import or an export is a module, whose names are its own.
export {};

// This file runs inside a real match of the game, with the add-on over it.
const world = StartWorld();
world.Step();

const rules = Engine.QueryInterface(SYSTEM_ENTITY, IID_MyModRules);

TestCase("an entity is counted when it comes and when it goes", () =>
{
	const { made, gone } = rules;
	const marker = world.Spawn("my-mod/marker");
	Engine.DestroyEntity(marker);
	Engine.FlushDestroyedEntities();
	TS_ASSERT_EQUALS(rules.made, made + 1);
	TS_ASSERT_EQUALS(rules.gone, gone + 1);
});
