// How entities come into the world, turn into others, and leave it.

/** @type {(template: string, owner: number, place: Place, angle?: number) => number} */
function Spawn(template, owner, { x, z }, angle = 0)
{
	const entity = Engine.AddEntity(template);
	const position = Query(entity, IID_Position);
	position.JumpTo(x, z);
	position.SetYRotation(angle);
	Query(entity, IID_Ownership)?.SetOwner(owner);
	return entity;
}

/** @type {(template: string, owner: number, old: number) => number} */
function SpawnInPlaceOf(template, owner, old)
{
	return Spawn(template, owner, PlaceOf(old), Query(old, IID_Position).GetRotation().y);
}

/** @type {(entity: number) => void} The engine destroys at the end of the tick, but the rules must miss it at once. */
function Remove(entity)
{
	Engine.PostMessage(entity, MT_Removing, { entity });
	Query(entity, IID_Position).MoveOutOfWorld();
	Query(entity, IID_Ownership)?.SetOwner(INVALID_PLAYER);
	Engine.DestroyEntity(entity);
}

/** @type {(from: number, template: string) => number} Replaces an entity. Its components hand over their state on `Transformed`. */
function Transform(from, template)
{
	const to = Engine.AddEntity(template);
	System(IID_Rulebook).PassOn(from, to);
	if (IsPresent(from))
	{
		const { x, z } = PlaceOf(from);
		Query(to, IID_Position).JumpTo(x, z);
		Query(to, IID_Position).SetYRotation(Query(from, IID_Position).GetRotation().y);
	}
	Query(to, IID_Ownership).SetOwner(OwnerOf(from));
	System(IID_Successors).Add(from, to);
	Engine.PostMessage(from, MT_Transformed, { from, to });
	Engine.EmitEvent("renamed", { from, to });
	Remove(from);
	return to;
}

for (const [name, value] of Object.entries({ Spawn, SpawnInPlaceOf, Remove, Transform }))
	Engine.RegisterGlobal(name, value);
