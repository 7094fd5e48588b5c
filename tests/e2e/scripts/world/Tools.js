/* exported move, closest, requireOutside, listEntities */

function move(units, x, z)
{
	for (const unit of units)
		get(unit, IID_UnitMotion).MoveToPointRange(x, z, 0, 0);
}

/** The least distance between two of the units. */
function closest(units)
{
	const apart = (a, b) => Math.hypot(place(a).x - place(b).x, place(a).y - place(b).y);
	return Math.min(...units.map(a => Math.min(...units.filter(b => b != a).map(b => apart(a, b)))));
}

function requireOutside(units, walls)
{
	for (const unit of units)
		for (const wall of walls)
			if (system(IID_ObstructionManager).DistanceToPoint(wall, place(unit).x, place(unit).y) == 0)
				throw new Error("inside a wall");
}

/** The id, x, z, angle and owner of each entity. */
function listEntities()
{
	return Engine.GetEntitiesWithInterface(IID_Ear).map(entity => [
		entity,
		place(entity).x,
		place(entity).y,
		get(entity, IID_Position).GetRotation().y,
		get(entity, IID_Ownership).GetOwner()
	]);
}
