/** @type {[Test, string]} */
const aPlayer = [value => value === GAIA || Commands.player[0](value), "a player, or 0 for Gaia"];

/** @type {[Test, string]} */
const aTemplate = [value => typeof value === "string" && System(IID_TemplateManager).TemplateExists(value), "the name of a template"];

/** @type {[Test, string]} */
const aTechnology = [value => System(IID_Catalogue).GetTechnologies().has(value), "the name of a technology"];

/** @type {Shape} The fields that pick out some of a player's entities. An area is [x, z, radius]. */
const filter = {
	"player": aPlayer, "class?": Is.text, "template?": aTemplate, "order?": Is.text,
	"area?": [value => Is.ListOf(Is.number)[0](value) && value.length === 3, "[x, z, radius]"]
};

/** @type {(word: any, entity: number) => boolean} */
function fitsFilter({ "class": name, template, order, area }, entity)
{
	return Query(entity, IID_Identity) !== null && IsFinished(entity) && (!name || IsA(entity, name)) &&
		(!template || RulesOf(entity).name === template) &&
		(!order || Query(entity, IID_UnitAI)?.orders.some((/** @type {any} */ given) => given.constructor.Type === order || given.job === order)) &&
		(!area || IsPresent(entity) && Distance(PlaceOf(entity), { "x": area[0], "z": area[1] }) <= area[2]);
}

/** @type {(word: any) => number[]} */
function pick(word)
{
	return System(IID_RangeManager).GetEntitiesByPlayer(word.player).filter((/** @type {number} */ entity) => fitsFilter(word, entity));
}

const somewhere = { "x": Commands.coordinate, "z": Commands.coordinate };

const TriggerWords = {
	/** @type {Record<string, { shape: Shape, Holds: (condition: any, triggers: Triggers) => boolean }>} */
	"conditions": {
		"time": { "shape": { "seconds": Is.number }, "Holds": ({ seconds }) => Now() >= 1000 * seconds },
		"after": {
			"shape": { "trigger": Is.text, "seconds?": Is.number },
			"Holds": ({ trigger, seconds = 0 }, { fired }) => Now() >= (fired.get(trigger) ?? Infinity) + 1000 * seconds
		},
		"has": { "shape": { ...filter, "count?": Is.positive }, "Holds": condition => pick(condition).length >= (condition.count ?? 1) },
		"selected": {
			"shape": filter,
			"Holds": (condition, { selections }) => selections.get(condition.player)?.some(entity => fitsFilter(condition, entity)) ?? false
		},
		"resources": { "shape": { "player": aPlayer, "amounts": Is.price }, "Holds": ({ player, amounts }) =>
			!OfPlayer(player, IID_Player).FindShortage(amounts) },
		"researched": {
			"shape": { "player": aPlayer, "technology": aTechnology },
			"Holds": ({ player, technology }) => OfPlayer(player, IID_Research).known.includes(technology)
		},
		"defeated": { "shape": { "player": aPlayer }, "Holds": ({ player }) => OfPlayer(player, IID_Player).state === "defeated" }
	},

	/** @type {Record<string, { shape: Shape, Run: (effect: any, triggers: Triggers) => void }>} */
	"effects": {
		"message": { "shape": { "text": Is.text }, "Run": ({ text }, triggers) => Engine.EmitEvent("message", { "text": triggers.message = text }) },
		"objective": { "shape": { "id": Is.text, "text": Is.text }, "Run": ({ id, text }, triggers) => triggers.SetObjective(id, text, false) },
		"achieve": { "shape": { "id": Is.text }, "Run": ({ id }, triggers) => triggers.SetObjective(id, undefined, true) },
		"look": { "shape": { "player": aPlayer, ...somewhere }, "Run": ({ player, x, z }) => Engine.EmitEvent("look", { player, x, z }) },
		"reveal": { "shape": { "player": aPlayer, ...somewhere }, "Run": effect => Spawn(Tuning.treason.template, effect.player, effect) },
		"give": { "shape": { "player": aPlayer, "amounts": Is.price }, "Run": ({ player, amounts }) =>
			OfPlayer(player, IID_Player).Receive(amounts) },
		"research": {
			"shape": { "player": Commands.player, "technology": aTechnology },
			"Run": ({ player, technology }) => OfPlayer(player, IID_Research).Learn(technology)
		},
		"spawn": {
			"shape": { "player": aPlayer, "template": aTemplate, ...somewhere, "count?": Is.Whole(1, 200) },
			"Run": ({ player, template, x, z, count = 1 }) => Formations.box(count).forEach(({ right, ahead }) =>
				OfferToFinders(Spawn(template, player, OnMap(x + right * Tuning.formation.spacing, z + ahead * Tuning.formation.spacing))))
		},
		"send": {
			"shape": { ...filter, ...somewhere },
			"Run": effect => MoveInFormation(pick(effect)
				.filter(entity => Query(entity, IID_UnitAI) && IsPresent(entity)), effect, OrderAttackMove, false)
		},
		"kill": { "shape": filter, "Run": effect => pick(effect).forEach(entity => Query(entity, IID_Health)?.Kill()) },
		"hand-over": {
			"shape": { ...filter, "to": aPlayer },
			"Run": effect => pick(effect).forEach(entity => Query(entity, IID_Ownership).SetOwner(effect.to))
		},
		"diplomacy": {
			"shape": { "player": Commands.player, "to": Commands.player, "stance": Is.OneOf(["ally", "neutral", "enemy"]) },
			"Run": ({ player, to, stance }) => OfPlayer(player, IID_Diplomacy).SetStance(to, stance)
		},
		"win": { "shape": { "player": Commands.player }, "Run": ({ player }) => System(IID_Referee).Crown(player, "the scenario") },
		"lose": { "shape": { "player": Commands.player }, "Run": ({ player }) => System(IID_Referee).Defeat(player, "failed the scenario") }
	},

	/** @type {(triggers: any[]) => void} Throws if any is wrong, with a line for each fault. */
	Check(triggers)
	{
		const names = triggers.map(trigger => trigger.name);
		/** @type {string[]} */
		const faults = [];
		/** @type {(where: string, value: any, shape: Shape) => boolean} */
		const fits = (where, value, shape) =>
		{
			const fault = FindFaultInFile(value, shape);
			if (fault)
				faults.push(`${where}: ${fault}`);
			return !fault;
		};
		triggers.forEach((trigger, index) =>
		{
			const where = `the map's trigger ${index + 1} (${trigger.name})`;
			if (!fits(where, trigger, { "name": Is.text, "when": Is.ListOf(Is.object), "then": Is.ListOf(Is.object), "repeat?": Is.flag }))
				return;
			if (names.indexOf(trigger.name) !== index)
				faults.push(`${where}: another trigger has that name`);
			for (const [words, table, more] of [[trigger.when, this.conditions, { "not?": Is.flag }], [trigger.then, this.effects, {}]])
				for (const word of words)
				{
					const type = Is.OneOf(Object.keys(table));
					if (fits(where, { "type": word.type }, { type }))
						fits(`${where}, in ${word.type}`, word,
							{ type, ...table[word.type].shape, ...more, ...word.type === "after" && { "trigger": Is.OneOf(names) } });
				}
		});
		if (faults.length > 0)
			throw new Error(faults.join("\n  "));
	}
};
Engine.RegisterGlobal("TriggerWords", TriggerWords);
