// Stand-ins for the native world: flat open ground, round entities, and straight walks. tests/e2e/test_public.py has the real one.

const gapBetween = (a, b) => Distance(PlaceOf(a), PlaceOf(b)) - radiusOf(a) - radiusOf(b);
const gapTo = (entity, x, z) => Math.max(0, Distance(PlaceOf(entity), { x, z }) - radiusOf(entity));
const radiusOf = entity => (RulesOf(entity).Footprint?.Square?.["@width"] ?? 0) / 2;
const everything = () => Engine.GetEntitiesWithInterface(IID_Ownership);
const idle = (...methods) => Object.fromEntries(methods.map(method => [method, () => undefined]));

class StraightMotion
{
	goal = null;
	factor = 1;

	constructor(entity)
	{
		this.entity = entity;
	}

	MoveToPointRange(x, z, _, range) { return this.Head(() => ({ x, z }), () => gapTo(this.entity, x, z) - range); }
	MoveToTargetRange(target, _, range) { return this.Head(() => PlaceOf(target), () => gapBetween(this.entity, target) - range); }
	MoveToFormationOffset() { this.goal = null; }
	StopMoving() { this.goal = null; }
	SetSpeedMultiplier(factor) { this.factor = factor; }
	SetPassabilityClassName() {}
	GetWalkSpeed() { return RulesOf(this.entity).UnitMotion.WalkSpeed; }

	Head(where, left)
	{
		this.goal = { where, left };
		return true;
	}

	Move(seconds)
	{
		if (!this.goal || !IsPresent(this.entity))
			return;
		const step = Math.min(this.goal.left(), seconds * this.factor * this.GetWalkSpeed());
		if (step < 1e-6)
			return Engine.PostMessage(this.entity, MT_MotionUpdate, { "likelySuccess": true });
		const here = PlaceOf(this.entity);
		const way = Heading(here, this.goal.where());
		Query(this.entity, IID_Position).JumpTo(here.x + way.x * step, here.z + way.z * step);
	}
}

/** What a test can change about the world. */
global.Stage = { "heightAt": () => 0, "sees": () => true, "hasRoom": true, "sharedSight": [] };

global.AddNatives = (entity, template) =>
{
	let [place, angle, owner] = [null, 0, INVALID_PLAYER];
	AddMock(entity, IID_Position, {
		"IsInWorld": () => place !== null, "GetPosition2D": () => ({ "x": place.x, "y": place.z }), "GetRotation": () => ({ "y": angle }),
		"JumpTo": (x, z) => place = { x, z }, "MoveOutOfWorld": () => place = null, "SetYRotation": to => angle = to, "TurnTo": to => angle = to
	});
	AddMock(entity, IID_Ownership, {
		"GetOwner": () => owner,
		"SetOwner": to => Engine.PostMessage(entity, MT_OwnershipChanged, { entity, "from": owner, "to": owner = to })
	});
	AddMock(entity, IID_Visual, {
		"look": "", "animation": "idle",
		SetVariant(_, look) { this.look = look; },
		SelectAnimation(name) { this.animation = name; },
		GetAnimationName() { return this.animation; }
	});
	AddMock(entity, IID_Obstruction, {
		...idle("SetDisableBlockMovementPathfinding"), "GetEntitiesBlockingConstruction": () => [],
		SetOpenFor(players) { this.openFor = players; }
	});
	AddMock(entity, IID_Footprint, {
		"PickSpawnPoint": () => Stage.hasRoom ? { "x": place.x + radiusOf(entity) + 1, "z": place.z } : { "x": -1, "z": -1 }
	});
	if (template.UnitMotion)
		AddMock(entity, IID_UnitMotion, new StraightMotion(entity));
};

global.AddNativeSystems = () =>
{
	const near = (measure, range, owners, iid) => everything()
		.filter(entity => IsPresent(entity) && owners.includes(OwnerOf(entity)) && Query(entity, iid) && measure(entity) <= range)
		.sort((a, b) => measure(a) - measure(b));
	const visibility = (x, z, player) => Stage.sees(player, { x, z }) ? "visible" : "fogged";
	AddMock(SYSTEM_ENTITY, IID_RangeManager, {
		...idle("SetLosRevealAll"), "GetPercentMapExplored": () => 0,
		"SetSharedLos": (player, sources) => Stage.sharedSight[player] = sources,
		"GetEntitiesByPlayer": player => everything().filter(entity => OwnerOf(entity) === player),
		"ExecuteQuery": (source, _, ...rest) => near(entity => entity === source ? Infinity : gapBetween(source, entity), ...rest),
		"ExecuteQueryAroundPos": ({ x, y }, _, ...rest) => near(entity => Distance(PlaceOf(entity), { x, "z": y }), ...rest),
		"GetLosVisibilityPosition": visibility,
		"GetLosVisibility": (entity, player) =>
			Stage.sees(player, PlaceOf(entity)) ? "visible" : Query(entity, IID_ResourceSupply) ? "fogged" : "hidden"
	});
	AddMock(SYSTEM_ENTITY, IID_ObstructionManager, {
		"DistanceToPoint": gapTo,
		"IsInPointRange": (entity, x, z, least, most) => gapTo(entity, x, z) >= least && gapTo(entity, x, z) <= most,
		"IsInTargetRange": (entity, target, least, most) => Math.max(0, gapBetween(entity, target)) >= least && gapBetween(entity, target) <= most
	});
	AddMock(SYSTEM_ENTITY, IID_Pathfinder, {
		"IsPassable": () => true, "IsReachable": () => true,
		"CheckPlacement": (_, x, z, __, width) => Engine.GetEntitiesWithInterface(IID_Construction).some(entity =>
			IsPresent(entity) && gapTo(entity, x, z) < width / 2) ? "fail_obstructs_foundation" : "success"
	});
	AddMock(SYSTEM_ENTITY, IID_Terrain, { "GetMapSize": () => 400, "GetGroundLevel": (x, z) => Stage.heightAt(x, z) });
	AddMock(SYSTEM_ENTITY, IID_WaterManager, { "GetWaterLevel": () => 0 });
};
