Object.assign(Main.prototype, {
	Start()
	{
		for (let i = 0; i < 2500; ++i)
		{
			const spread = [12, 60, 400, 30000][i % 4];
			place(i % 5 ? "post" : "tower", Math.floor(Math.random() * 4), Math.random() * spread, Math.random() * spread);
		}
	},

	End()
	{
		const all = Engine.GetEntitiesWithInterface(IID_MassOwner).map(id => ({
			id,
			"player": get(id, "Owner").player,
			"x": get(id, "Position").x >> 4,
			"z": get(id, "Position").z >> 4,
			"target": get(id, "Attack").target,
			"sight": get(id, "Attack").Sight * 64
		}));
		const apart = (a, b) => (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z),
			isEnemy = (a, b) => a.player && b.player && a.player != b.player;
		const wrong = all.filter(a =>
		{
			const best = all.reduce((least, b) => (isEnemy(a, b) ? Math.min(least, apart(a, b)) : least), Infinity);
			return best > a.sight * a.sight ? a.target : !a.target || !isEnemy(a, all[a.target - 2]) || apart(a, all[a.target - 2]) != best;
		});
		say(wrong.length, all.filter(a => a.target).length > 1000, all.filter(a => a.player && !a.target).length > 100);
	}
});
