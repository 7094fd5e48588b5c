Engine.RegisterGlobal("Story", function*()
{
	const catalogue = System(IID_Catalogue);
	catalogue.GetTemplates().forEach((name, index) => Put(name, 1, 10 + (index % 6) * 20, 10 + Math.floor(index / 6) * 18));
	for (const id of catalogue.GetTechnologies().keys())
		OfPlayer(1, IID_Research).Learn(id);
	yield 1;
	const { units, buildings } = System(IID_Census).Of(1);
	for (const entity of [...units, ...buildings])
		JSON.stringify([Ask("GetEntity", 1, entity), Ask("GetOptions", 1, [entity])]);
	const tree = Ask("GetTechTree", 1);
	const count = kind => tree.buildings.flatMap(building => building.items).filter(item => item.kind === kind).length;
	say(tree.ages.length, count("technology") >= 40, count("unit") >= 20, tree.buildings.length >= 15, Ask("GetCivs").length);
	say(All("units/militia").length, All("units/champion").length, All("buildings/guard_tower").length);
});
