Object.assign(Main.prototype, {
	Start()
	{
		for (let i = 0; i < 400; ++i)
			Object.assign(get(place("man", 1, 80 + (i % 20) * 2, 80 + ((i / 20) | 0) * 2), "Motion"), { "goalX": 102400, "goalZ": 102400 });
	},

	End()
	{
		const all = Engine.GetComponentsWithInterface(IID_MassPosition).map(({ x, z }) => ({ x, z }));
		const gaps = all
			.map(a => Math.min(...all.map(b => (a == b ? 1e9 : Math.hypot(a.x - b.x, a.z - b.z) / 1024))))
			.sort((a, b) => a - b);
		print(`${gaps[20]} ${gaps[200]}\n`);
	}
});
