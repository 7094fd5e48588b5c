/** The most of a selection that is kept. */
const LONGEST_SELECTION = 200;

/** Runs a scenario's triggers, which are in its settings. `helpers/TriggerWords.js` has the conditions and effects. */
class Triggers
{
	/** @type {Map<string, number>} When each last fired, by name. */
	fired = new Map();

	/** @type {Map<number, number[]>} By player. */
	selections = new Map();

	/** @type {{ id: string, text: string, done: boolean }[]} */
	objectives = [];

	message = "";

	/** @returns {any[]} */
	GetAll()
	{
		return InitAttributes.settings.Triggers ?? [];
	}

	WantsSelection()
	{
		return this.GetAll().some(trigger => trigger.when.some((/** @type {any} */ condition) => condition.type === "selected"));
	}

	/** @type {(player: number, entities: number[]) => void} */
	NoteSelection(player, entities)
	{
		if (this.WantsSelection())
			this.selections.set(player, entities.slice(0, LONGEST_SELECTION).filter(entity => IsKnownTo(player, entity)));
	}

	/** In the order of the file, so one sees what those before it have just done. */
	Ask()
	{
		for (const { name, when, then, repeat } of this.GetAll())
		{
			if (this.fired.has(name) && !repeat ||
				!when.every((/** @type {any} */ condition) =>
					TriggerWords.conditions[condition.type].Holds(condition, this) !== (condition.not ?? false)))
				continue;
			this.fired.set(name, Now());
			for (const effect of then)
				TriggerWords.effects[effect.type].Run(effect, this);
		}
	}

	/** @type {(id: string, text: string | undefined, done: boolean) => void} */
	SetObjective(id, text, done)
	{
		let objective = this.objectives.find(other => other.id === id);
		if (!objective)
			this.objectives.push(objective = { id, "text": id, done });
		Object.assign(objective, { "text": text ?? objective.text, done });
		Engine.EmitEvent("objective", objective);
	}
}
Engine.RegisterSystemComponentType(IID_Triggers, "Triggers", Triggers);
