/* exported Scenes */

const METRE = 1024;

/** Adds a soldier whose goal is where it stands. */
function deploy(template, player, x, z)
{
	const id = Engine.AddEntity(template);
	get(id, IID_MassOwner).player = player;
	Object.assign(get(id, IID_MassPosition), { "x": x * METRE, "z": z * METRE });
	Object.assign(get(id, IID_MassMotion) ?? {}, { "goalX": x * METRE, "goalZ": z * METRE });
	return id;
}

const Scenes = {
	"nearestEnemy": {
		start()
		{
			for (let i = 0; i < 2500; ++i)
			{
				const spread = [12, 60, 400, 30000][i % 4];
				deploy(i % 5 ? "post" : "tower", Math.floor(Math.random() * 4), Math.random() * spread, Math.random() * spread);
			}
		},
		end()
		{
			// The battle measures in 64ths of a metre.
			const all = Engine.GetEntitiesWithInterface(IID_MassOwner).map(id => ({
				"player": get(id, IID_MassOwner).player,
				"x": get(id, IID_MassPosition).x >> 4,
				"z": get(id, IID_MassPosition).z >> 4,
				"target": get(id, IID_MassAttack).target,
				"sight": get(id, IID_MassAttack).Sight * 64
			}));
			const apart = (a, b) => (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
			const isEnemy = (a, b) => a.player && b.player && a.player !== b.player;
			const wrong = all.filter(a =>
			{
				const best = all.reduce((nearest, b) => isEnemy(a, b) ? Math.min(nearest, apart(a, b)) : nearest, Infinity);
				const target = all[a.target - 2];
				return best > a.sight * a.sight ? a.target : !target || !isEnemy(a, target) || apart(a, target) !== best;
			});
			return [wrong.length, all.filter(a => a.target).length > 1000, all.filter(a => a.player && !a.target).length > 100];
		}
	},

	"seventeenPlayers": {
		start()
		{
			// Each pair stands alone, either within the near search or past it.
			for (let player = 2; player <= 17; ++player)
				for (const gap of [1, 6])
				{
					deploy("post", player - 1, 100 * player, 100 * gap);
					deploy("post", player, 100 * player + gap, 100 * gap);
				}
		},
		end()
		{
			const targetOf = id => get(id, IID_MassAttack).target;
			return Engine.GetEntitiesWithInterface(IID_MassOwner).map(id => targetOf(id) === (id ^ 1) ? "x" : targetOf(id)).join("");
		}
	},

	"march": {
		start()
		{
			get(deploy("man", 1, 10, 10), IID_MassMotion).goalX = 900 * METRE;
			get(deploy("man", 1, 10, 50), IID_MassMotion).goalZ = 54 * METRE;
		},
		end()
		{
			return [Math.round(get(2, IID_MassPosition).x / METRE), Math.round(get(3, IID_MassPosition).z / METRE * 10), get(3, IID_MassMotion).vz];
		}
	},

	"duel": {
		start()
		{
			deploy("man", 1, 10, 10);
			deploy("post", 2, 20, 15);
		},
		end()
		{
			return [get(3, IID_MassHealth)?.hitpoints ?? "dead", get(2, IID_MassAttack).target];
		}
	},

	"stances": {
		start()
		{
			deploy("post", 2, 20, 20);
			get(deploy("man", 1, 20, 18.5), IID_MassAttack).stance = 1;
			get(deploy("man", 1, 20, 20.75), IID_MassAttack).stance = 2;
		},
		end()
		{
			return [get(3, IID_MassAttack).target, get(4, IID_MassAttack).target, get(2, IID_MassHealth).hitpoints];
		}
	},

	"oneGoal": {
		start()
		{
			for (let i = 0; i < 400; ++i)
			{
				const motion = get(deploy("man", 1, 80 + i % 20 * 2, 80 + Math.floor(i / 20) * 2), IID_MassMotion);
				motion.goalX = motion.goalZ = 100 * METRE;
			}
		},
		end()
		{
			const all = Engine.GetComponentsWithInterface(IID_MassPosition).map(({ x, z }) => ({ x, z }));
			const gaps = all.map(a => Math.min(...all.map(b => a === b ? Infinity : Math.hypot(a.x - b.x, a.z - b.z) / METRE)));
			gaps.sort((a, b) => a - b);
			return [gaps[20], gaps[200]];
		}
	},

	"heap": {
		start()
		{
			Engine.AddEntities("man", 30000);
			this.stray = deploy("man", 200, 0, 0);
			Object.assign(get(this.stray, IID_MassPosition), { "x": -2147483648, "z": 2147483647 });
		},
		end()
		{
			return [get(this.stray, IID_MassPosition).x, get(this.stray, IID_MassPosition).z < 2 ** 25];
		}
	}
};
