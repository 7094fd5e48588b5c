const recruits = Engine.DeclareBulk({
	"writes": {
		"x": "MassPosition.x", "z": "MassPosition.z", "goalX": "MassMotion.goalX", "goalZ": "MassMotion.goalZ", "player": "MassOwner.player",
		"colour": "Look.colour"
	}
});
const roll = Engine.DeclareBulk({ "reads": { "x": "MassPosition.x", "z": "MassPosition.z", "stance": "MassAttack.stance" } });
const ranks = Engine.DeclareBulk({
	"reads": { "entity": "entity" },
	"writes": { "goalX": "MassMotion.goalX", "goalZ": "MassMotion.goalZ", "stance": "MassAttack.stance" }
});

/** Metres that its goal must move before the soldiers are told. */
const SLACK = 6;

/** Leads soldiers with consecutive ids. It gives each a place to make for; they find and fight their enemies themselves. */
class Regiment extends Component
{
	player = 0;
	arm = "";
	files = 1;
	soldiers = { "first": 0, "count": 0 };

	/** Those who neither have fallen nor flee, and their middle, in metres. */
	standing = 0;
	x = 0;
	z = 0;

	/** @type {"advance" | "march"} */
	order = "advance";
	goal = { "x": 0, "z": 0 };
	homeZ = 0;

	/**
	 * @param {Post} post
	 * @param {number} homeZ
	 */
	Muster({ player, arm, count, files, x, z }, homeZ)
	{
		Object.assign(this, { player, arm, files, x, z, homeZ, "standing": count });
		this.soldiers = { "first": Engine.AddEntities(`soldiers/${arm}`, count), count };
		this.Direct(x, z, Stance.ENGAGE);
		recruits.ForEach((each, size) =>
		{
			each.x.set(each.goalX);
			each.z.set(each.goalZ);
			each.player.fill(player);
			for (let i = 0; i < size; ++i)
				each.colour[i] += 4 * (player - 1);
		}, this.soldiers);
	}

	/**
	 * Gives each soldier who does not flee its place in the ranks around a point.
	 * @param {number} x
	 * @param {number} z
	 * @param {number} chosen - A stance.
	 */
	Direct(x, z, chosen)
	{
		this.goal = { x, z };
		const { files, "soldiers": { first, count } } = this;
		const step = Math.round(RANK_STEP * METRE);
		const left = Math.round(x * METRE - (files - 1) * step / 2);
		const top = Math.round(z * METRE - (Math.ceil(count / files) - 1) * step / 2);
		const { IGNORE } = Stance;
		ranks.ForEach(({ entity, goalX, goalZ, stance }, size) =>
		{
			for (let i = 0; i < size; ++i)
			{
				if (stance[i] === IGNORE)
					continue;
				const rank = (entity[i] - first) / files | 0;
				goalX[i] = left + (entity[i] - first - rank * files) * step;
				goalZ[i] = top + rank * step;
				stance[i] = chosen;
			}
		}, this.soldiers);
	}

	/**
	 * Goes there and stays, and strikes only what comes in range.
	 * @param {number} x
	 * @param {number} z
	 */
	March(x, z)
	{
		const { width, height } = Engine.QueryInterface(SYSTEM_ENTITY, IID_Battle);
		this.order = "march";
		this.Direct(Math.min(Math.max(x, 0), width), Math.min(Math.max(z, 0), height), Stance.HOLD);
	}

	Advance()
	{
		this.order = "advance";
		this.Direct(this.x, this.z, Stance.ENGAGE);
	}

	/** @param {{ x: number, z: number }[]} enemies - Their regiments. */
	Review(enemies)
	{
		ShakeMorale(this.soldiers, 1 - this.standing / this.soldiers.count, this.homeZ);
		this.CallRoll();
		if (this.order !== "advance" || this.standing === 0 || enemies.length === 0)
			return;
		let [nearest] = enemies;
		let least = Infinity;
		for (const enemy of enemies)
		{
			const distance = (enemy.x - this.x) * (enemy.x - this.x) + (enemy.z - this.z) * (enemy.z - this.z);
			if (distance < least)
			{
				nearest = enemy;
				least = distance;
			}
		}
		if (Math.abs(nearest.x - this.goal.x) + Math.abs(nearest.z - this.goal.z) > SLACK)
			this.Direct(nearest.x, nearest.z, Stance.ENGAGE);
	}

	CallRoll()
	{
		const sum = { "x": 0, "z": 0, "standing": 0 };
		const { IGNORE } = Stance;
		roll.ForEach(({ x, z, stance }, size) =>
		{
			let sumX = 0;
			let sumZ = 0;
			let standing = 0;
			for (let i = 0; i < size; ++i)
				if (stance[i] !== IGNORE)
				{
					sumX += x[i];
					sumZ += z[i];
					++standing;
				}
			sum.x += sumX;
			sum.z += sumZ;
			sum.standing += standing;
		}, this.soldiers);
		this.standing = sum.standing;
		if (sum.standing === 0)
			return;
		this.x = sum.x / sum.standing / METRE;
		this.z = sum.z / sum.standing / METRE;
	}
}
Engine.RegisterComponentType(IID_Regiment, "Regiment", Regiment);
