/** What was last sent, so that a command goes only on a change. */
let lastSteering = "";
Gui.OnFrame(() => {
    const [seat] = Game.GetSeats();
    const x = Number(Actions.IsHeld("right")) - Number(Actions.IsHeld("left"));
    const z = Number(Actions.IsHeld("down")) - Number(Actions.IsHeld("up"));
    if (seat !== undefined && lastSteering !== `${x} ${z}`)
        Game.Send(seat, { "type": "steer", x, z });
    lastSteering = `${x} ${z}`;
});
export {};
//# sourceMappingURL=Keys.js.map