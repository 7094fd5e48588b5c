const THINK_EVERY_TICKS = 3;
const TICK_SECONDS = 0.016;
const SECONDS_BEFORE_RESTART = 4;

/** Dodges bombs, and shoots where the nearest low invader is about to be. It sees only what a person could. */
class Pilot
{
	input = { "move": 0, "fire": false };
	ticksOver = 0;

	/** @param {number} player */
	constructor(player)
	{
		this.player = player;
	}

	/** @returns {object[] | undefined} */
	Think()
	{
		if (World.Get(1, "Director")?.state.phase === "over")
			return this.ConsiderRestart();
		this.ticksOver = 0;
		const ship = World.GetTick() % THINK_EVERY_TICKS === 0 && World.Select("InputActions").find(({ owner }) => owner === this.player);
		if (!ship || !ship.position)
			return undefined;
		const input = this.Decide(ship.position, +ship.template.Speed);
		if (input.move === this.input.move && input.fire === this.input.fire)
			return undefined;
		this.input = input;
		return [{ "type": "input", ...input }];
	}

	/** @returns {object[] | undefined} Where a person plays too, it is left to them. */
	ConsiderRestart()
	{
		const seats = World.GetSettings().PlayerData ?? [];
		const isAlone = seats.length === World.Get(1, "Director")?.state.pilots.length && seats.every((/** @type {any} */ seat) => seat.AI);
		return isAlone && ++this.ticksOver * TICK_SECONDS > SECONDS_BEFORE_RESTART ? [{ "type": "restart" }] : undefined;
	}

	/**
	 * @param {{ x: number, z: number }} ship
	 * @param {number} speed
	 * @returns {{ move: number, fire: boolean }}
	 */
	Decide(ship, speed)
	{
		const things = World.Select("Collider").flatMap(({ position, template, name }) =>
			position ? [{ ...position, name, "group": template.Group }] : []);
		const swarm = World.Get(1, "Swarm")?.state;
		const shotSpeed = -World.GetTemplate(World.GetTemplate("ship").Weapon.Shot).Movement.Z;
		const targets = things.filter(({ group }) => group === "invader")
			.map(({ x, z }) => ({ "x": x + swarm.direction * swarm.speed * (ship.z - z) / shotSpeed, z }));
		const isCovered = (/** @type {number} */ x) => things.some(thing => thing.group === "shield" && Math.abs(thing.x - x) < 3);
		const cost = (/** @type {{ x: number, z: number }} */ { x, z }) => Math.abs(x - ship.x) - 2 * z + (isCovered(x) ? 25 : 0);
		const goal = targets.length > 0 ? targets.reduce((a, b) => cost(b) < cost(a) ? b : a).x : ship.x;
		const wanted = Math.abs(goal - ship.x) < 3 ? 0 : Math.sign(goal - ship.x);

		const bombs = things.filter(({ group, z }) => group === "bomb" && z < ship.z + 8)
			.map(({ x, z, name }) => ({ x, "seconds": Math.max(0, (ship.z - 8 - z) / World.GetTemplate(name).Movement.Z) }));
		const danger = (/** @type {number} */ move) => bombs.reduce((sum, { x, seconds }) =>
		{
			const gap = Math.abs(Math.min(Math.max(ship.x + move * speed * (seconds + 0.05), 10), 310) - x);
			return seconds < 0.45 ? sum + Math.max(0, 12 - gap) : sum;
		}, 0);
		const move = [wanted, 0, -1, 1].reduce((a, b) => danger(b) < danger(a) ? b : a);
		return { move, "fire": targets.some(({ x }) => Math.abs(x - ship.x) < 6) };
	}
}
RegisterComputer(Pilot);
