/* exported Overlays */

/**
 * @param {number} ticks
 * @param {number} tickMs
 * @returns {string}
 */
function describeTime(ticks, tickMs)
{
	const seconds = Math.floor(ticks * tickMs / 1000);
	return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** What the engine draws over a game. */
const Overlays = {
	/** @type {{ severity: string, text: string, until: number }[]} */
	"notices": [],

	/** @param {ShellFrame} frame */
	DrawNotices({ notices, time, game })
	{
		const isUnderMenu = Menu.stack.length > 0 || !game || game.inLobby;
		const fresh = notices.map(notice => ({ ...notice, "until": time + (notice.severity === "note" ? 2.5 : 8) }));
		this.notices = [...this.notices.filter(({ until }) => until > time), ...fresh].slice(-4);
		Ui.Show(Widgets.Column({ "gap": 4, "align": 0 }, ...this.notices.slice(isUnderMenu ? -1 : 0).map(({ severity, text }) =>
		{
			const colour = severity === "note" ? Theme.text : severity === "warning" ? Theme.warning : Theme.error;
			return Widgets.Panel({ "padding": 7 }, Widgets.Text(text.slice(0, 600), { "size": 15, colour, "wrap": 580 }));
		})), { "x": 0, "y": isUnderMenu ? 1 : 0.7, "margin": 8 });
	},

	/**
	 * @param {string} title
	 * @param {string} details
	 * @param {string} advice
	 * @param {number} y
	 */
	DrawFailure(title, details, advice, y)
	{
		const shown = details.slice(0, 1500).split("\n").slice(0, 14).join("\n");
		Ui.Show(Widgets.Panel({ "edge": Theme.error, "padding": 18 }, Widgets.Column({},
			Widgets.Text(title, { "size": 24, "font": "bold", "colour": Theme.error }),
			Widgets.Text(shown, { "size": 14, "font": "code", "wrap": 840 }),
			Widgets.Text(advice, { "size": 17, "colour": Theme.dim }))), { y, "margin": 16 });
	},

	/** @param {RunningGame} game */
	DrawStatus({ kind, tick, paused, speed, failure, interfaceFailure, description })
	{
		if (failure)
			this.DrawFailure(gettext("The game stopped in tick {tick}", { "tick": tick + 1 }), failure,
				kind === "local" ? gettext("Mend the file and save it. The game then goes on from the start of that tick.") : "", 0.4);
		else if (interfaceFailure)
			this.DrawFailure(gettext("An interface script failed"), interfaceFailure, gettext("The game goes on. Mend the file and save it."), 0.12);
		const status = [paused && !failure && gettext("Paused at tick {tick}", { tick }),
			speed !== 100 && (speed ? gettext("Speed {speed}%", { speed }) : gettext("Full speed"))]
			.filter(part => part).join("   ");
		if (status)
			Ui.Show(Widgets.Panel({ "padding": 8 }, Widgets.Text(status, { "size": 18, "colour": Theme.warning })),
				{ "y": 0.09, ...description.shell?.status });
	},

	/** @param {RunningGame} game */
	DrawReplayBar({ tick, firstTick, lastTick, tickMs, paused, description })
	{
		const length = Math.max(lastTick - firstTick, 1);
		const onChange = (/** @type {number} */ share) => Shell.Request("seek", { "tick": firstTick + Math.round(share * length) });
		const style = { "size": 17, "width": 76 };
		Ui.Show(Widgets.Panel({ "padding": 8 }, Widgets.Row({ "gap": 14 },
			Controls.Button(paused ? pgettext("replay", "Play") : pgettext("replay", "Pause"),
				() => Shell.Request("pause", { "paused": !paused }), style),
			Widgets.Tooltip(gettext("Tick {tick} of {last}", { tick, "last": lastTick }),
				Controls.Bar((tick - firstTick) / length, { "width": 560, onChange })),
			Widgets.Column({ "width": 110, "align": 0.5 },
				Widgets.Text(`${describeTime(tick, tickMs)} / ${describeTime(lastTick, tickMs)}`, { "size": 17 })),
			Widgets.Tooltip(gettext("Play on from this tick yourself"),
				Controls.Button(gettext("Take over"), () => Shell.Request("takeOver"), style)))),
		{ "y": 1, "margin": 6, ...description.shell?.replayBar });
	}
};
