/**
 * Commands are the only way into the game: keys, computer players and the network all send them. The engine vouches for
 * `player`, but the rest may be anything, so check it here.
 */
export function ProcessCommand(player, command) {
    const referee = Engine.QueryInterface(SYSTEM_ENTITY, IID_Referee);
    if (command?.type === "steer" && Number.isFinite(command.x) && Number.isFinite(command.z))
        Engine.QueryInterface(referee.GetRunner(player), IID_Runner)?.Steer(command.x, command.z);
}
Engine.RegisterGlobal("ProcessCommand", ProcessCommand);
//# sourceMappingURL=Commands.js.map