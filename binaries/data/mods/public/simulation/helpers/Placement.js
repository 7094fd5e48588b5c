/** @typedef {Place & { angle: number, reason: string }} Site - `reason` is why the building cannot stand there, or "". */

/** Metres taken off a footprint when it is tried, so that buildings may touch. */
const PLACEMENT_SLACK = 0.5;

/** In the order of a wall's bits, and each a quarter turn on from the one after. */
const SIDES = [{ "x": 1, "z": 0 }, { "x": 0, "z": 1 }, { "x": -1, "z": 0 }, { "x": 0, "z": -1 }];

/** @type {(rules: any) => number[]} Its width and depth. */
function TilesOf(rules)
{
	const { "@width": width, "@depth": depth } = rules.Footprint.Square;
	return [Math.round(width / TILE), Math.round(depth / TILE)];
}

/** @type {(value: number, tiles: number) => number} */
function snap(value, tiles)
{
	return (Math.round(value / TILE - tiles / 2) + tiles / 2) * TILE;
}

/** @type {(site: Place, tiles: number) => number | undefined} The angle at which a dock has open water before it and land behind. */
function findSeaward({ x, z }, tiles)
{
	const pathfinder = System(IID_Pathfinder);
	const half = tiles * TILE / 2;
	const side = SIDES.findIndex(step =>
		pathfinder.IsPassable("ship", x + step.x * (half + TILE), z + step.z * (half + TILE)) &&
		pathfinder.IsPassable("ship", x + step.x * (half - 2), z + step.z * (half - 2)) &&
		pathfinder.IsPassable("land", x - step.x * (half + 1.5), z - step.z * (half + 1.5)));
	return side < 0 ? undefined : (5 - side) % 4 * Math.PI / 2;
}

/** @type {(player: number, place: Place) => number} The player's wall or gate that covers a tile's centre, or INVALID_ENTITY. */
function FindWallAt(player, place)
{
	return FindAround(place, 1.5 * TILE, [player], IID_WallPiece)
		.find(piece => System(IID_ObstructionManager).DistanceToPoint(piece, place.x, place.z) < 1) ?? INVALID_ENTITY;
}

/** @type {(site: Site) => Place[]} The centres of a gate's three tiles. */
function GateTiles({ x, z, angle })
{
	return [-TILE, 0, TILE].map(step => angle === 0 ? { "x": x + step, z } : { x, "z": z + step });
}

/** @type {(player: number, rules: any, place: Place, turned?: boolean) => Site} Snaps a building to the tiles, and says whether it fits. */
function FindSite(player, rules, place, turned = false)
{
	const [width, depth] = turned ? TilesOf(rules).reverse() : TilesOf(rules);
	const site = { "x": snap(place.x, width), "z": snap(place.z, depth), "angle": turned && width !== depth ? Math.PI / 2 : 0, "reason": "" };
	const size = System(IID_Terrain).GetMapSize();
	/** @type {(centre: Place, across: number, along: number) => boolean} */
	const fits = ({ x, z }, across, along) => System(IID_Pathfinder).CheckPlacement(`building-${rules.Construction.Site}`, x, z, 0,
		across * TILE - PLACEMENT_SLACK, along * TILE - PLACEMENT_SLACK) === "success";
	/** @type {(tile: Place) => boolean} A gate takes the place of its owner's walls. */
	const takesGate = tile => FindWallAt(player, tile) ? !Query(FindWallAt(player, tile), IID_Gate) : fits(tile, 1, 1);

	if (Math.min(site.x, size - site.x) < width * TILE / 2 || Math.min(site.z, size - site.z) < depth * TILE / 2)
		site.reason = "That is off the map";
	else if (System(IID_RangeManager).GetLosVisibilityPosition(site.x, site.z, player) === "hidden")
		site.reason = "That ground is unexplored";
	else if (rules.Gate ? !GateTiles(site).every(takesGate) : !fits(site, width, depth))
		site.reason = "It cannot be built there";
	else if (rules.Construction.Site === "shore")
	{
		const angle = findSeaward(site, width);
		site.angle = angle ?? 0;
		site.reason = angle === undefined ? "It must stand on a shore" : "";
	}
	return site;
}

/** @type {(player: number, rules: any, from: Place, to: Place) => Site[]} Each piece shares a side with the next, so nothing slips between. */
function FindWallSites(player, rules, from, to)
{
	const [x0, z0, x1, z1] = [from.x, from.z, to.x, to.z].map(value => snap(value, 1));
	const [across, along] = [Math.abs(x1 - x0) / TILE, Math.abs(z1 - z0) / TILE];
	const sites = [];
	for (let i = 0, j = 0; i + j <= Math.min(across + along, Tuning.work.longestWall - 1);)
	{
		sites.push(FindSite(player, rules, { "x": x0 + Math.sign(x1 - x0) * i * TILE, "z": z0 + Math.sign(z1 - z0) * j * TILE }));
		if ((i + 0.5) * along < (j + 0.5) * across)
			++i;
		else
			++j;
	}
	return sites;
}

/** @type {(place: Place, isWall: (place: Place) => boolean) => string} */
function WallLook({ x, z }, isWall)
{
	return `links${SIDES.reduce((bits, step, bit) => isWall({ "x": x + step.x * TILE, "z": z + step.z * TILE }) ? bits | 1 << bit : bits, 0)}`;
}

/** @type {(player: number, rules: any, site: Site) => number} Pays for a foundation and lays it. The site and the price must have been checked. */
function LayFoundation(player, rules, site)
{
	const price = PriceOf(rules);
	OfPlayer(player, IID_Player).TryPay(price);
	if (rules.Gate)
		for (const piece of GateTiles(site).map(tile => FindWallAt(player, tile)).filter(Boolean))
		{
			Query(piece, IID_Construction).Refund();
			Remove(piece);
		}
	const entity = Engine.AddEntity(rules.name);
	// It is marked out before it has an owner, or it would look around for a moment.
	Query(entity, IID_Construction).MarkOut(price);
	Query(entity, IID_Position).SetYRotation(site.angle);
	Query(entity, IID_Position).JumpTo(site.x, site.z);
	Query(entity, IID_Ownership).SetOwner(player);
	Announce("placed", entity);
	return entity;
}

for (const [name, value] of Object.entries({ TilesOf, FindWallAt, FindSite, FindWallSites, WallLook, LayFoundation }))
	Engine.RegisterGlobal(name, value);
