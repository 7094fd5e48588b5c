/** @type {Map<number, string>} What was last sent for each seat, so that a command goes only on a change. */
const lastSent = new Map();

/** @type {Map<number, number>} The tick in which each seat's fire key was last down. */
const lastFired = new Map();

Gui.OnFrame(() =>
{
	const seats = Game.GetSeats().slice(0, 2);
	const pilots = World.Get(1, "Director")?.state.pilots;
	seats.forEach((seat, index) =>
	{
		// Someone who plays alone may use either set of keys.
		const isHeld = (/** @type {string} */ action) => (seats.length === 1 ? [1, 2] : [index + 1]).some(set => Actions.IsHeld(action + set));
		// A tap counts until a tick has seen it, however many frames fall between two ticks.
		if (isHeld("fire"))
			lastFired.set(seat, World.GetTick());
		const input = { "move": Number(isHeld("right")) - Number(isHeld("left")), "fire": lastFired.get(seat) === World.GetTick() };
		// A loaded game may have a key held that is not held now.
		const before = lastSent.get(seat) ?? JSON.stringify(pilots[seat - 1]?.input ?? { "move": 0, "fire": false });
		lastSent.set(seat, JSON.stringify(input));
		if (before !== lastSent.get(seat))
			Game.Send(seat, { "type": "input", ...input });
	});
});
