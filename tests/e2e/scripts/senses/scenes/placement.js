Object.assign(Main.prototype, {
	End()
	{
		const check = (x, z, angle = 0) => system(IID_Pathfinder).CheckPlacement("building", x, z, angle, 4, 4);
		return [
			check(20, 30),
			check(19.9, 30),
			check(20, 30, 0.7),
			check(14, 46),
			check(26, 10),
			check(3, 10),
			check(-50, 10),
			check(10, 10)
		];
	}
});
