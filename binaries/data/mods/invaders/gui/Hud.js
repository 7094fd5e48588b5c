/** @typedef {{ score: number, lives: number }} Pilot */

let highScore = Number(Storage.Get("highScore")) || 0;
let highScoreKeptAt = -Infinity;

/**
 * @param {Pilot} pilot
 * @param {number} player
 * @param {boolean} small
 * @returns {Widget}
 */
function showPilot({ score, lives }, player, small)
{
	const colour = PLAYER_COLOURS[player];
	const ships = Array.from({ "length": Math.min(lives, small ? 1 : 5) }, () => Widgets.Icon("art/ship.png", 26, 18, { colour }));
	return Widgets.Row({ "gap": small ? 4 : 8 },
		Widgets.Text(String(score).padStart(5, "0"), { "size": small ? 16 : 30, "font": "bold", "colour": lives > 0 ? colour : Theme.dim }),
		...ships, lives > ships.length && Widgets.Text(lives, { "size": 16, colour }));
}

/**
 * Only what people on this machine score counts.
 * @param {Pilot[]} pilots
 * @param {boolean} isOver
 */
function keepHighScore(pilots, isOver)
{
	highScore = Math.max(highScore, ...Game.GetSeats().map(seat => pilots[seat - 1]?.score ?? 0));
	if (!isOver && Gui.frame.time - highScoreKeptAt < 1)
		return;
	highScoreKeptAt = Gui.frame.time;
	if (highScore > 0)
		Storage.Set("highScore", highScore);
}

/**
 * @param {string} title
 * @param {Child[]} more
 */
function showBanner(title, ...more)
{
	Ui.Show(Widgets.Panel({ "edge": Theme.accent, "padding": 28 },
		Widgets.Column({ "align": 0.5, "width": 300 }, Widgets.Text(title, { "size": 48, "font": "bold" }), ...more)), { "y": 0.5 });
}

/** @returns {string} */
function describeKeys()
{
	const first = (/** @type {string} */ action) => Actions.bindings[action][0];
	return Game.GetSeats().slice(0, 2).map((_, index) =>
		`${first(`left${index + 1}`)} and ${first(`right${index + 1}`)} move, ${first(`fire${index + 1}`)} fires`).join("\n");
}

/** @param {Frame} frame */
function showAddOns({ width, height })
{
	const side = { "y": 58, "width": 260, "height": height - 200 };
	Gui.ShowPlace("left", { ...side, "x": 10 });
	Gui.ShowPlace("right", { ...side, "x": width - side.width - 10 }, { "x": 1 });
	Gui.ShowPlace("buttons", { "x": 180, "y": height - 36, "width": width - 360, "height": 31 }, { "across": true, "x": 0.5, "y": 1 });
}

Gui.OnFrame(frame =>
{
	/** @type {{ pilots: Pilot[], wave: number, phase: string }} */
	const { pilots, wave, phase } = World.Select("Director")[0].state;
	keepHighScore(pilots, phase === "over");
	const shown = pilots.map((pilot, index) => showPilot(pilot, index + 1, pilots.length > 2));
	if (pilots.length > 2)
		Ui.Show(Widgets.Row({ "gap": 14 }, ...shown), { "y": 0, "margin": 14 });
	else
		shown.forEach((widget, index) => Ui.Show(widget, { "x": index, "y": 0, "margin": 14 }));
	const style = { "size": 18, "colour": Theme.dim };
	Ui.Show(Widgets.Text(`WAVE ${wave}`, style), { "x": 0, "y": 1, "margin": 9 });
	Ui.Show(Widgets.Text(`HIGH SCORE ${String(highScore).padStart(5, "0")}`, style), { "x": 1, "y": 1, "margin": 9 });
	showAddOns(frame);

	const [seat] = Game.GetSeats();
	if (phase === "ready")
		showBanner(`WAVE ${wave}`, wave === 1 && describeKeys() && Widgets.Text(describeKeys(), { ...style, "align": 0.5 }));
	if (phase !== "over")
		return;
	const restart = () => Game.Send(seat, { "type": "restart" });
	const isBest = Game.GetSeats().some(each => highScore > 0 && pilots[each - 1]?.score === highScore);
	showBanner("GAME OVER", isBest && Widgets.Text("A new high score!", { "size": 24, "colour": Theme.warning }),
		seat !== undefined && Controls.Button(`Play again (${Actions.bindings.restart[0]})`, restart));
	if (seat !== undefined && Actions.WasPressed("restart"))
		restart();
});
