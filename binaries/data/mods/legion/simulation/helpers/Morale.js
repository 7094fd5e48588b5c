const FLEEING_COLOUR = 8;

const soldiers = Engine.DeclareBulk({
	"reads": { "z": "MassPosition.z", "most": "MassHealth.Max", "nerve": "Morale.Courage" },
	"writes": {
		"courage": "Morale.courage", "hitpoints": "MassHealth.hitpoints", "stance": "MassAttack.stance", "goalZ": "MassMotion.goalZ",
		"colour": "Look.colour"
	}
});

/**
 * Courage falls with a soldier's wounds and its regiment's losses. With none left it runs for home, and leaves the field there.
 * @param {{ first: number, count: number }} reach - The regiment's ids.
 * @param {number} losses - From 0 to 1.
 * @param {number} homeZ - Metres.
 */
function ShakeMorale(reach, losses, homeZ)
{
	const dread = Math.floor(100 * losses);
	const home = Math.round(homeZ * METRE);
	const { IGNORE } = Stance;
	const arrived = 5 * METRE;
	soldiers.ForEach(({ z, most, nerve, courage, hitpoints, stance, goalZ, colour }, count) =>
	{
		for (let i = 0; i < count; ++i)
			if (courage[i] > 0)
				courage[i] = Math.max(nerve[i] - dread - 40 + (40 * hitpoints[i] / most[i] | 0), 0);
			else if (Math.abs(z[i] - home) < arrived)
				hitpoints[i] = 0;
			else
			{
				stance[i] = IGNORE;
				goalZ[i] = home;
				colour[i] |= FLEEING_COLOUR;
			}
	}, reach);
}
Engine.RegisterGlobal("ShakeMorale", ShakeMorale);
