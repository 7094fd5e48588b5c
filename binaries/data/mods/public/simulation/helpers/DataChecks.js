/** @type {(catalogue: Catalogue, where: string, effects: Effect[]) => void} */
function checkEffects(catalogue, where, effects)
{
	for (const effect of effects)
	{
		const here = `${where}: the effect on ${effect?.path}`;
		RequireShape(here, effect, {
			"affects": Is.ListOf(Is.text), "path": Is.text, "add?": Is.number, "multiply?": Is.positive, "append?": Is.text,
			"set?": [value => Number.isFinite(value) || typeof value === "boolean", "a number, true or false"]
		});
		if (Object.keys(effect).length !== 3)
			throw new Error(`${here} needs just one of add, multiply, set and append`);

		/** @type {(name: string) => boolean} A table takes any name, and so shows no misspelling. */
		const fits = name =>
		{
			const rules = System(IID_Rulebook).Plain(name);
			const value = effect.path.replace(/^(Attack\/Damage|Armour)\/\w+$/, "$1").split("/").reduce((node, key) => node?.[key], rules);
			return value !== undefined && Array.isArray(value) === (effect.append !== undefined) && MatchesClasses(rules.classes, effect.affects);
		};
		if (!["special/player", ...catalogue.GetTemplates()].some(fits))
			throw new Error(`${here} changes nothing; no template of the classes ${effect.affects.join(", ")} has such a value`);
	}
}

/** @type {(catalogue: Catalogue) => void} Throws at the first technology, civilisation or template that is wrong, or names what is not there. */
function CheckData(catalogue)
{
	const templates = catalogue.GetTemplates();
	const technologies = catalogue.GetTechnologies();
	const civ = Is.OneOf([...catalogue.GetCivs().keys()]);
	const age = Is.Whole(1, Tuning.ages.length);
	/** @type {[Test, string]} */
	const template = [name => templates.includes(name), "the name of a template under units/ or buildings/"];
	/** @type {[Test, string]} */
	const technology = [name => technologies.has(name), "the name of a file in simulation/data/technologies"];

	for (const [id, data] of technologies)
	{
		const where = `simulation/data/technologies/${id}.json`;
		RequireShape(where, data, {
			"name": Is.text, "description": Is.text, "building": template, "age": age, "cost": Is.price, "seconds": Is.positive,
			"icon?": Is.text, "requires?": Is.ListOf(technology), "civ?": civ, "effects?": Is.ListOf(Is.object), "advancesTo?": age,
			"landmarks?": Is.Whole(0, 9), "perEnemyVillager?": Is.price,
			"upgrades?": [value => Is.object[0](value) && Object.entries(value).flat().every(template[0]), "pairs of templates, old and new"]
		});
		checkEffects(catalogue, where, data.effects ?? []);
	}
	for (const [id, data] of catalogue.GetCivs())
	{
		const where = `simulation/data/civs/${id}.json`;
		RequireShape(where, data, {
			"name": Is.text, "description": Is.text, "bonuses": Is.ListOf(Is.text), "effects": Is.ListOf(Is.object),
			"barred?": Is.ListOf([name => template[0](name) || technology[0](name), "a template or a technology"])
		});
		checkEffects(catalogue, where, data.effects);
	}
	for (const name of templates)
	{
		const { Offer } = System(IID_Rulebook).Plain(name);
		const fault = Offer && FindFault(Offer, { "At?": template, "Age": age, "Technology?": technology, "Civ?": civ });
		if (fault)
			throw new Error(`simulation/templates/${name}.xml: in <Offer>, ${fault}`);
	}
}
Engine.RegisterGlobal("CheckData", CheckData);
