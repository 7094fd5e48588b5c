/**
 * Commands are the only way into the game. The engine vouches for `player`, but the rest may be anything, so check it here.
 * @param {number} player
 * @param {any} command
 */
function ProcessCommand(player, command)
{
	const isOnMap = (/** @type {unknown} */ at) =>
		typeof at === "number" && at >= 0 && at <= Engine.QueryInterface(SYSTEM_ENTITY, IID_Terrain).GetMapSize();
	if (command?.type !== "walk" || !Array.isArray(command.entities) || !isOnMap(command.x) || !isOnMap(command.z))
		return;
	for (const entity of Engine.QueryInterface(SYSTEM_ENTITY, IID_RangeManager).GetEntitiesByPlayer(player))
		if (command.entities.includes(entity))
			Engine.QueryInterface(entity, IID_Ranger)?.WalkTo(command.x, command.z);
}
Engine.RegisterGlobal("ProcessCommand", ProcessCommand);
