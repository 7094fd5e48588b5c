/**
 * A command acts on its sender's own seat, so there is nothing else to check. One that is not understood is ignored.
 * @param {number} player
 * @param {{ type?: string, move?: unknown, fire?: unknown } | null} command
 */
function ProcessCommand(player, command)
{
	const director = Engine.QueryInterface(SYSTEM_ENTITY, IID_Director);
	if (command?.type === "input")
		director.SetInput(player, { "move": command.move === 1 || command.move === -1 ? command.move : 0, "fire": command.fire === true });
	else if (command?.type === "restart")
		director.Restart(player);
}
Engine.RegisterGlobal("ProcessCommand", ProcessCommand);
