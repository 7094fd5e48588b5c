/** @type {(entity: number) => Place} It must be in the world. */
function PlaceOf(entity)
{
	const { x, y } = Query(entity, IID_Position).GetPosition2D();
	return { x, "z": y };
}

/** @type {(a: Place, b: Place) => number} */
function Distance(a, b)
{
	return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

/** @type {(x: number, z: number) => Place} The nearest place on the map. */
function OnMap(x, z)
{
	const far = System(IID_Terrain).GetMapSize() - 2;
	return { "x": Math.min(far, Math.max(2, x)), "z": Math.min(far, Math.max(2, z)) };
}

/** @type {(x: number, z: number) => number} The height of the ground, or of the water over it. */
function GroundAt(x, z)
{
	return Math.max(System(IID_Terrain).GetGroundLevel(x, z), System(IID_WaterManager).GetWaterLevel(x, z));
}

/** @type {(centre: Place, radius: number) => Place} */
function RandomPlaceNear({ x, z }, radius)
{
	return OnMap(x + (2 * Math.random() - 1) * radius, z + (2 * Math.random() - 1) * radius);
}

/** @type {(from: Place, to: Place) => Place} Of length 1; +z if the places are the same. */
function Heading(from, to)
{
	const length = Distance(from, to);
	return length === 0 ? { "x": 0, "z": 1 } : { "x": (to.x - from.x) / length, "z": (to.z - from.z) / length };
}

/** @type {(place: Place, range: number, owners: number[], iid: number) => number[]} Nearest first, measured to their centres. */
function FindAround({ x, z }, range, owners, iid)
{
	return System(IID_RangeManager).ExecuteQueryAroundPos({ x, "y": z }, 0, range, owners, iid, false);
}

/** @type {(place: Place, entities: number[]) => number} INVALID_ENTITY if there are none. */
function Nearest(place, entities)
{
	let best = INVALID_ENTITY;
	let least = Infinity;
	for (const entity of entities)
	{
		const distance = Distance(place, PlaceOf(entity));
		if (distance < least)
		{
			best = entity;
			least = distance;
		}
	}
	return best;
}

/** @type {(entity: number, target: number, range: number, least?: number) => boolean} From edge to edge. */
function InReach(entity, target, range, least = 0)
{
	return System(IID_ObstructionManager).IsInTargetRange(entity, target, least, range, false);
}

/** @type {(entity: number, host: number) => boolean} Puts it on free ground or water beside the host, if there is any. */
function PlaceBeside(entity, host)
{
	const { x, z } = Query(host, IID_Footprint).PickSpawnPoint(entity);
	if (x >= 0)
		Query(entity, IID_Position).JumpTo(x, z);
	return x >= 0;
}

for (const [name, value] of Object.entries({ PlaceOf, Distance, OnMap, GroundAt, RandomPlaceNear, Heading, FindAround, Nearest, InReach,
	PlaceBeside }))
	Engine.RegisterGlobal(name, value);
