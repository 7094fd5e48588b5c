Object.assign(Main.prototype, {
	End()
	{
		const site = get(add("house", 100, 100), IID_Obstruction),
			passable = () => system(IID_Pathfinder).IsPassable("default", 100, 100);
		site.SetDisableBlockMovementPathfinding(true, true, -1);
		const units = [add("walker", 106.5, 100), add("walker", 107, 100)],
			before = passable();
		site.SetDisableBlockMovementPathfinding(false, false, -1);
		return [before, passable(), site.GetEntitiesBlockingConstruction().map(entity => units.indexOf(entity))];
	}
});
