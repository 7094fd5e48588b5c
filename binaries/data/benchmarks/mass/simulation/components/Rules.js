Engine.RegisterPackedComponentType(IID_MassAttack, "MassAttack");
Engine.RegisterPackedComponentType(IID_MassHealth, "MassHealth");
Engine.RegisterPackedComponentType(IID_MassPosition, "MassPosition");

const COUNT = 1000000;

const recruits = Engine.DeclareBulk({
	"reads": { "entity": "entity" },
	"writes": { "x": "MassPosition.x", "z": "MassPosition.z", "hitpoints": "MassHealth.hitpoints", "target": "MassAttack.target" }
});
const burning = Engine.DeclareBulk({ "reads": { "x": "MassPosition.x", "z": "MassPosition.z" }, "writes": { "hitpoints": "MassHealth.hitpoints" } });
const morale = Engine.DeclareBulk({
	"reads": { "hitpoints": "MassHealth.hitpoints", "most": "MassHealth.Max", "target": "MassAttack.target" },
	"writes": { "stance": "MassAttack.stance" }
});

/** The benchmark calls these, and has the last two in C++ as well. */
class Rules extends Component
{
	first = 0;

	/** A square of a kilometre, with wounds and targets in patches. */
	Fill()
	{
		this.first = Engine.AddEntities("fighter", COUNT);
		recruits.ForEach(({ entity, x, z, hitpoints, target }, count) =>
		{
			for (let i = 0; i < count; ++i)
			{
				x[i] = entity[i] % 1000 * 1024;
				z[i] = Math.floor(entity[i] / 1000) * 1024;
				hitpoints[i] -= entity[i] % 64;
				target[i] = entity[i] & 128;
			}
		});
	}

	Thin()
	{
		for (let i = 0; i < COUNT; ++i)
			if (Math.random() < 1 / 3)
				Engine.DestroyEntity(this.first + i);
		Engine.FlushDestroyedEntities();
	}

	Burn()
	{
		burning.ForEach(({ x, z, hitpoints }, count) =>
		{
			for (let i = 0; i < count; ++i)
			{
				const dx = (x[i] >> 10) - 500;
				const dz = (z[i] >> 10) - 500;
				if (dx * dx + dz * dz < 300 * 300)
					--hitpoints[i];
			}
		});
	}

	Morale()
	{
		morale.ForEach(({ hitpoints, most, target, stance }, count) =>
		{
			for (let i = 0; i < count; ++i)
			{
				const courage = (100 * hitpoints[i] / most[i] | 0) - (target[i] !== 0 ? 10 : 0);
				stance[i] = courage < 70 ? 2 : 0;
			}
		});
	}
}
Engine.RegisterSystemComponentType(IID_Rules, "Rules", Rules);
