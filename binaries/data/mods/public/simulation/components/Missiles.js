/**
 * @typedef {object} Missile
 * @property {number} id
 * @property {number} attacker
 * @property {number} by - The attacker's player.
 * @property {string} template - With the edition, it gives the damage even when the attacker is gone.
 * @property {Edition} edition
 * @property {number} target
 * @property {number} x0
 * @property {number} z0
 * @property {number} x1
 * @property {number} z1
 * @property {number} launched
 * @property {number} lands
 */

/** Metres beyond an entity's edge within which a missile still hits it. */
const MISSILE_WIDTH = 0.5;

/** Shots in flight. Each flies to a spot on the ground, and hurts what is there when it lands. */
class Missiles
{
	lastId = 0;

	/** @type {Missile[]} In the order in which they land. */
	flying = [];

	/** @type {(attacker: number, aim: Place, target: number) => void} */
	Launch(attacker, aim, target)
	{
		const rules = RulesOf(attacker);
		const { Speed, Accuracy, Spread, Splash } = rules.Attack.Missile;
		const from = PlaceOf(attacker);
		const to = RandomPlaceNear(aim, Math.random() < Accuracy ? 0 : Spread);
		const launched = Now();
		const lands = launched + Math.ceil(1000 * Distance(from, to) / Speed);
		let at = this.flying.length;
		while (at > 0 && this.flying[at - 1].lands > lands)
			--at;
		this.flying.splice(at, 0, {
			"id": ++this.lastId, attacker, "by": OwnerOf(attacker), "template": rules.name, "edition": System(IID_Rulebook).GetEdition(attacker),
			target, "x0": from.x, "z0": from.z, "x1": to.x, "z1": to.z, launched, lands
		});
		PlaySound(Splash ? "stone" : "arrow", attacker);
	}

	OnUpdate()
	{
		while (this.flying.length > 0 && this.flying[0].lands <= Now())
			this.Land(/** @type {Missile} */ (this.flying.shift()));
	}

	/** @type {(missile: Missile) => any} */
	GetWeapon({ edition, template })
	{
		return System(IID_Rulebook).InEdition(edition, template).Attack;
	}

	/** @type {(missile: Missile) => void} */
	Land(missile)
	{
		const { attacker, by, x0, z0, x1, z1 } = missile;
		const { Damage, "Missile": { Splash } } = this.GetWeapon(missile);
		const target = System(IID_Successors).GetLatest(missile.target);
		/** @type {(entity: number) => number} */
		const gap = entity => System(IID_ObstructionManager).DistanceToPoint(entity, x1, z1);
		/** @type {(entity: number, share: number) => void} */
		const hit = (entity, share) => Query(entity, IID_Armour).TakeBlow(Damage, GroundAt(x0, z0), share, attacker, by);
		/** @type {(range: number, owners: number[]) => number[]} */
		const around = (range, owners) => System(IID_RangeManager).ExecuteQueryAroundPos({ "x": x1, "y": z1 }, 0, range + TILE, owners, IID_Armour,
			true);

		if (Splash)
		{
			Engine.EmitEvent("sound", { "name": "impact", "x": x1, "z": z1 });
			for (const entity of around(Splash, [GAIA, ...System(IID_PlayerManager).GetPlayers()]))
				if (entity !== attacker && IsPresent(entity) && gap(entity) < Splash)
					hit(entity, 1 - Math.max(0, gap(entity)) / Splash);
		}
		else if (Query(target, IID_Armour) && IsPresent(target) && gap(target) <= MISSILE_WIDTH)
			hit(target, 1);
		else
		{
			const bystander = around(MISSILE_WIDTH, OfPlayer(by, IID_Diplomacy).enemies).find(entity => gap(entity) <= MISSILE_WIDTH);
			if (bystander)
				hit(bystander, Tuning.combat.strayShare);
		}
	}
}
Engine.RegisterSystemComponentType(IID_Missiles, "Missiles", Missiles);
