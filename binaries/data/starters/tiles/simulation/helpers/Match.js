// The engine calls these functions.

const getQuest = () => Engine.QueryInterface(SYSTEM_ENTITY, IID_Quest);

// As each level starts, once the map's objects have become entities.
Engine.RegisterGlobal("InitGame", () => getQuest().Begin());

// In the world that Engine.LoadGame has brought back.
Engine.RegisterGlobal("ResumeGame", (/** @type {{ falls: number }} */ carried) => getQuest().Resume(carried));

/**
 * Commands are the only way into the game. The engine vouches for `player`, but the rest may be anything, so check it here.
 * @param {number} player
 * @param {any} command
 */
function ProcessCommand(player, command)
{
	if (command?.type === "steer" && Number.isFinite(command.x) && Number.isFinite(command.z))
		getQuest().GetHero(player)?.Steer(command.x, command.z);
	else if (command?.type === "restart")
		getQuest().Restart();
}
Engine.RegisterGlobal("ProcessCommand", ProcessCommand);
