/** @typedef {{ entity: number, x: number, y: number }} Member */

/** Marches the invaders from side to side and down, faster as they thin out, and has the lowest drop bombs. */
class Swarm extends Component
{
	wave = 0;
	size = 0;
	direction = 1;

	/** Units a second. */
	speed = 0;

	/** Units since the last footfall. */
	marched = 0;
	steps = 0;

	/** @param {number} wave */
	Muster(wave)
	{
		const { rows, columns, spacing, top, topPerWave, lowestTop } = Tuning.swarm;
		Object.assign(this, { wave, "size": rows.length * columns, "direction": 1 });
		const first = Math.min(top + (wave - 1) * topPerWave, lowestTop);
		for (let row = 0; row < rows.length; ++row)
			for (let column = 0; column < columns; ++column)
				Spawn(rows[row], Tuning.field.width / 2 + (column - (columns - 1) / 2) * spacing.x, first + row * spacing.z);
	}

	/**
	 * @param {number} seconds
	 * @returns {"marching" | "beaten" | "landed"}
	 */
	March(seconds)
	{
		/** @type {Member[]} */
		const members = Engine.GetEntitiesWithInterface(IID_Marcher).map(entity =>
		{
			const { x, y } = Engine.QueryInterface(entity, IID_Position).GetPosition2D();
			return { entity, x, y };
		});
		if (members.length === 0)
			return "beaten";
		const { slowest, fastest, speedPerWave, edge, descent, landsAt } = Tuning.swarm;
		const thinned = Math.max(0, 1 - (members.length - 1) / this.size);
		this.speed = (slowest + (fastest - slowest) * (0.2 * thinned + 0.8 * thinned ** 6)) * (1 + speedPerWave * (this.wave - 1));
		const turns = members.some(({ x }) => this.direction > 0 ? x > Tuning.field.width - edge : x < edge);
		if (turns)
			this.direction = -this.direction;
		for (const { entity, x, y } of members)
			Engine.QueryInterface(entity, IID_Position).MoveTo(x + this.direction * this.speed * seconds, turns ? y + descent : y);
		this.KeepStep(members, seconds);
		this.DropBomb(members, seconds);
		return members.some(({ y }) => y >= landsAt) ? "landed" : "marching";
	}

	/**
	 * @param {Member[]} members
	 * @param {number} seconds
	 */
	KeepStep(members, seconds)
	{
		// Past this pace the beat would blur into a buzz.
		this.marched += Math.min(this.speed, 8 * Tuning.swarm.stride) * seconds;
		if (this.marched < Tuning.swarm.stride)
			return;
		this.marched = 0;
		PlaySound(`audio/step${++this.steps % 2 + 1}.wav`);
		for (const { entity } of members)
			Engine.QueryInterface(entity, IID_Sprite)?.SetFrame(this.steps);
	}

	/**
	 * @param {Member[]} members
	 * @param {number} seconds
	 */
	DropBomb(members, seconds)
	{
		const { bombsPerSecond, bombsPerWave, bombsPerPlayer, aimedShare, spacing } = Tuning.swarm;
		const ships = Engine.GetEntitiesWithInterface(IID_InputActions);
		const rate = bombsPerSecond + bombsPerWave * (this.wave - 1) + bombsPerPlayer * (ships.length - 1);
		if (ships.length === 0 || Math.random() >= rate * seconds)
			return;
		const pick = (/** @type {any[]} */ list) => list[Math.floor(Math.random() * list.length)];
		const { x } = Math.random() < aimedShare ? Engine.QueryInterface(pick(ships), IID_Position).GetPosition2D() : pick(members);
		const nearest = members.reduce((a, b) => Math.abs(b.x - x) < Math.abs(a.x - x) ? b : a);
		const lowest = members.filter(member => Math.abs(member.x - nearest.x) < spacing.x / 2).reduce((a, b) => b.y > a.y ? b : a);
		Engine.QueryInterface(lowest.entity, IID_Weapon)?.Fire();
	}
}
Engine.RegisterSystemComponentType(IID_Swarm, "Swarm", Swarm);
