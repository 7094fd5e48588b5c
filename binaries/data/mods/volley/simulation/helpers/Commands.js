/**
 * The one order is { "type": "substitute", "x", "z" }, which brings on another player for the sender's team.
 * @param {number} team
 * @param {{ type: string, x: number, z: number }} command
 */
function ProcessCommand(team, command)
{
	const isOnCourt = (/** @type {number} */ metres) => Number.isFinite(metres) && Math.abs(metres) < 20;
	if ((team === 1 || team === 2) && command?.type === "substitute" && isOnCourt(command.x) && isOnCourt(command.z))
		Engine.QueryInterface(SYSTEM_ENTITY, IID_Referee).AddPlayer(team, "players/quick", Math.abs(command.x), command.z);
	else
		warn(`player ${team} gave an order that this game does not have: ${JSON.stringify(command)}`);
}
Engine.RegisterGlobal("ProcessCommand", ProcessCommand);
