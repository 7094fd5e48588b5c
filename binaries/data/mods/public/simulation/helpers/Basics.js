/** @typedef {{ x: number, z: number }} Place - In metres. */
/** @typedef {Record<string, number>} Price - By resource. */

const Tuning = deepfreeze(Engine.ReadJSONFile("simulation/data/tuning.json"));
const GAIA = 0;
const TILE = 4;
const Query = Engine.QueryInterface;

/** @type {(iid: number) => any} */
function System(iid)
{
	return Query(SYSTEM_ENTITY, iid);
}

/** @returns {number} Milliseconds of game time. */
function Now()
{
	return System(IID_Timer).GetTime();
}

/** @type {(entity: number) => number} */
function OwnerOf(entity)
{
	return Query(entity, IID_Ownership)?.GetOwner() ?? INVALID_PLAYER;
}

/** @type {(player: number, iid: number) => any} A component of a player's own entity. */
function OfPlayer(player, iid)
{
	return Query(System(IID_PlayerManager).GetPlayerByID(player), iid);
}

/** @type {(entity: number, iid: number) => any} */
function OfOwner(entity, iid)
{
	return OfPlayer(Math.max(GAIA, OwnerOf(entity)), iid);
}

/** @type {(entity: number) => any} Its template as its owner's research has left it. See `Rulebook`. */
function RulesOf(entity)
{
	return System(IID_Rulebook).Of(entity);
}

/** @type {(entity: number, name: string) => boolean} */
function IsA(entity, name)
{
	return RulesOf(entity).classes.has(name);
}

/** @type {(classes: Set<string>, patterns: string[]) => boolean} Whether any pattern fits. "Cavalry+Archer" asks for both. */
function MatchesClasses(classes, patterns)
{
	return patterns.some(pattern => classes.has(pattern) || pattern.includes("+") && pattern.split("+").every(name => classes.has(name)));
}

/** @type {(entity: number) => boolean} False for the dead, the garrisoned and the carried. */
function IsPresent(entity)
{
	return Query(entity, IID_Position)?.IsInWorld() ?? false;
}

/** @type {(entity: number) => boolean} False for a foundation only. */
function IsFinished(entity)
{
	return Query(entity, IID_Construction)?.IsFinished() ?? true;
}

/** @type {(player: number, entity: number) => boolean} Gaia's animals go by their noses. */
function Sees(player, entity)
{
	return player <= GAIA || System(IID_RangeManager).GetLosVisibility(entity, player) === "visible";
}

/** @type {(entity: number, other: number) => boolean} Whether the first one's owner is, or counts as an ally, the other's. */
function IsFriend(entity, other)
{
	return OfOwner(entity, IID_Diplomacy).IsAlly(OwnerOf(other));
}

/** @type {(name: string, entity: number) => void} */
function PlaySound(name, entity)
{
	Engine.EmitEvent("sound", { name, ...PlaceOf(entity) });
}

/** @type {(type: string, entity: number, more?: object) => void} Logs an event about something that is in the world. */
function Announce(type, entity, more)
{
	Engine.EmitEvent(type, { "player": OwnerOf(entity), entity, "template": RulesOf(entity).name, ...PlaceOf(entity), ...more });
}

/** @type {(entity: number, look: string) => void} */
function SetLook(entity, look)
{
	Query(entity, IID_Visual)?.SetVariant("look", look);
}

for (const [name, value] of Object.entries({
	Tuning, GAIA, TILE, Query, System, Now, OwnerOf, OfPlayer, OfOwner, RulesOf, IsA, MatchesClasses, IsPresent, IsFinished, Sees, IsFriend,
	PlaySound, Announce, SetLook
}))
	Engine.RegisterGlobal(name, value);
