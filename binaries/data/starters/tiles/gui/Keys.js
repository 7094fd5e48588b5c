/** What was last sent, so that a command goes only on a change. */
let lastSteering = "";

// The hero of a new or loaded world stands still, so the keys that are held must be sent again.
for (const type of ["levelStarted", "gameLoaded"])
	Gui.OnEvent(type, () => { lastSteering = ""; });

Gui.OnFrame(() =>
{
	const [seat] = Game.GetSeats();
	if (seat === undefined)
		return;
	const x = Number(Actions.IsHeld("right")) - Number(Actions.IsHeld("left"));
	const z = Number(Actions.IsHeld("down")) - Number(Actions.IsHeld("up"));
	if (lastSteering !== `${x} ${z}`)
		Game.Send(seat, { "type": "steer", x, z });
	lastSteering = `${x} ${z}`;
	if (Actions.WasPressed("restart"))
		Game.Send(seat, { "type": "restart" });
});
