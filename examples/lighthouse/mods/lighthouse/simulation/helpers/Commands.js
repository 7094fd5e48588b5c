/** @type {(player: number, command: { type: string }) => void} */
function ProcessCommand(player, command)
{
	if (command.type === "reverse")
		Engine.QueryInterface(SYSTEM_ENTITY, IID_Coast).GetLamp().Reverse();
}
Engine.RegisterGlobal("ProcessCommand", ProcessCommand);
