Object.assign(Main.prototype, {
	End()
	{
		const house = get(add("house", 100, 100, 1, Math.PI / 2), IID_Footprint),
			points = [];
		for (let unit, point; (point = house.PickSpawnPoint((unit = Engine.AddEntity("walker")))).x != -1; points.push(point))
			get(unit, IID_Position).JumpTo(point.x, point.z);
		return [points[0], points.length > 100, points.every(a => points.every(b => a == b || Math.hypot(a.x - b.x, a.z - b.z) > 1.59))];
	}
});
