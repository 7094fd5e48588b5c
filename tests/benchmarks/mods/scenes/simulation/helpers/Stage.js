/** The ground of one scene, with its own origin and angle. Its generators yield once in each turn. */
class Stage
{
	/**
	 * @param {number} x
	 * @param {number} z
	 * @param {number} angle
	 */
	constructor(x, z, angle)
	{
		this.origin = new Vector2D(x, z);
		this.angle = angle;
	}

	/**
	 * @param {number} x
	 * @param {number} z
	 * @returns {Vector2D} That point of the stage, on the map.
	 */
	At(x, z)
	{
		return new Vector2D(x, z).rotate(this.angle).add(this.origin);
	}

	/**
	 * @param {string} template
	 * @param {number} x
	 * @param {number} z
	 * @param {number} [player] - By default 0 for a template of gaia, and otherwise 1.
	 */
	Add(template, x, z, player = template.startsWith("gaia/") ? 0 : 1)
	{
		const entity = Engine.AddEntity(template);
		const place = this.At(x, z);
		Engine.QueryInterface(entity, IID_Position).JumpTo(place.x, place.y);
		Engine.QueryInterface(entity, IID_Position).SetYRotation(this.angle);
		Engine.QueryInterface(entity, IID_Ownership).SetOwner(player);
		return entity;
	}

	/**
	 * Adds entities in rows of five.
	 * @param {number} count
	 * @param {string} template
	 * @param {number} x - Of the middle of the first row.
	 * @param {number} z
	 * @param {number} [spacing]
	 */
	AddBlock(count, template, x, z, spacing = 2.5)
	{
		return Array.from({ "length": count }, (_, i) => this.Add(template, x + (i % 5 - 2) * spacing, z + Math.floor(i / 5) * spacing));
	}

	/**
	 * Waits until `isDone`, and returns the number of turns.
	 * @param {() => boolean} isDone
	 */
	*Time(isDone)
	{
		let turns = 0;
		do
		{
			yield;
			++turns;
		} while (!isDone());
		return turns;
	}

	/**
	 * Sends units to a point, and returns the turns until all stand idle.
	 * @param {number[]} entities
	 * @param {number} x
	 * @param {number} z
	 * @param {string} [formation]
	 */
	*Walk(entities, x, z, formation = "null")
	{
		const place = this.At(x, z);
		ProcessCommand(1, { "type": "walk", entities, "x": place.x, "z": place.y, "queued": false, "formation": `special/formations/${formation}` });
		const isIdle = entity => Engine.QueryInterface(entity, IID_UnitAI).GetCurrentState().endsWith("IDLE");
		yield;
		return 1 + (yield* this.Time(() => entities.every(isIdle)));
	}

	/**
	 * Has units gather for 600 turns, and returns how much they took and how many turns each spent on the way.
	 * @param {number[]} units
	 * @param {number[]} supplies - The units are shared among these.
	 */
	*Gather(units, supplies)
	{
		units.forEach((unit, i) => Engine.QueryInterface(unit, IID_UnitAI).Gather(supplies[i % supplies.length], false));
		const loads = units.map(() => 0);
		const result = { "gathered": 0, "turns walking": 0 };
		for (let turn = 0; turn < 600; ++turn)
		{
			yield;
			units.forEach((unit, i) =>
			{
				const load = Engine.QueryInterface(unit, IID_ResourceGatherer).GetCarryingStatus()[0]?.amount ?? 0;
				result.gathered += Math.max(load - loads[i], 0);
				loads[i] = load;
				if (Engine.QueryInterface(unit, IID_UnitAI).GetCurrentState().endsWith("APPROACHING"))
					result["turns walking"] += 1 / units.length;
			});
		}
		return result;
	}
}

Engine.RegisterGlobal("Stage", Stage);
