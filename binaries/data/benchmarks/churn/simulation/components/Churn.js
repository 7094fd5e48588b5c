Engine.RegisterPackedComponentType(IID_Ember, "Ember", { "fields": { "age": "int32" } });

const BIRTHS_EACH_TICK = 500;
const TICKS_OF_LIFE = 10;
const SURVIVORS = 500;

const embers = Engine.DeclareBulk({ "writes": { "age": "Ember.age" } });

/**
 * Makes entities of the template that the setting Kind names, and destroys them soon after. A few are spared: the first ones if
 * Survivors is "first", or else ones spread evenly over as many as the setting Births.
 */
class Churn
{
	born = 0;

	/** @type {number[][]} Those to destroy, by the tick of their birth. */
	generations = [];

	OnUpdate()
	{
		const { Kind, Survivors, Births } = InitAttributes.settings;
		const gap = Survivors === "first" ? 1 : Births / SURVIVORS;
		const generation = [];
		for (let i = 0; i < BIRTHS_EACH_TICK; ++i, ++this.born)
		{
			const entity = Engine.AddEntity(Kind);
			if (this.born % gap !== 0 || this.born >= gap * SURVIVORS)
				generation.push(entity);
		}
		if (this.generations.push(generation) > TICKS_OF_LIFE)
			for (const entity of this.generations.shift() ?? [])
				Engine.DestroyEntity(entity);
		embers.ForEach(({ age }, count) =>
		{
			for (let i = 0; i < count; ++i)
				++age[i];
		});
	}
}
Engine.RegisterSystemComponentType(IID_Churn, "Churn", Churn);
