/** Runs for the nearest coin. Like a person, it only looks at the world and sends commands. */
export class Chaser
{
	constructor(readonly player: number)
	{
	}

	Think(): object[]
	{
		const own = World.GetTick() % 8 === 0 && World.Select("Runner").find(({ owner }) => owner === this.player)?.position;
		if (!own)
			return [];
		const ways = World.Select("Coin").flatMap(({ position }) => position ? { "x": position.x - own.x, "z": position.z - own.z } : []);
		ways.sort((a, b) => Math.hypot(a.x, a.z) - Math.hypot(b.x, b.z));
		return [{ "type": "steer", ...ways[0] ?? { "x": 0, "z": 0 } }];
	}
}
RegisterComputer(Chaser);
