/* exported summaryScreen, Summary */

const SUMMARY_WIDTH = 820;
const SUMMARY_HEIGHT = 290;

const Summary = {
	"tab": "score",
	"curve": "score",
	"wasPlaying": /** @type {boolean | undefined} */ (undefined),
	"wasEnded": /** @type {boolean | undefined} */ (undefined),

	/** @type {Poll<{ interval: number, players: Achiever[] }>} */
	"poll": new Poll(1, () => World.Ask("GetSummary")),

	/** Opens the screen when the match ends, or this machine's player is out of it. */
	Watch()
	{
		const [isPlaying, { ended, winners }] = [Match.IsPlaying(), Match.facts];
		if (this.wasPlaying && !isPlaying || ended && !this.wasEnded)
		{
			Aim.Cancel();
			Dialog.screen = summaryScreen;
			Sounds.Play(Match.seat === 0 || winners.includes(Match.seat) ? "victory" : "defeat");
		}
		[this.wasPlaying, this.wasEnded] = [isPlaying, ended];
	},

	/** @type {(players: Achiever[]) => Widget} The best in each column is picked out. */
	Table(players)
	{
		const rows = players.map(({ score, achievements }) => this.tab === "score" ? score : achievements[this.tab]);
		const heads = Object.keys(rows[0]);
		const width = (SUMMARY_WIDTH - 190) / heads.length;
		const best = heads.map(head => Math.max(...rows.map(row => row[head])));
		/** @type {(value: number, column: number) => Widget} */
		const showFigure = (value, column) => Dialog.Cell(width,
			Widgets.Text(Math.round(value), { "size": 17, ...value > 0 && value === best[column] && { "font": "bold", "colour": Theme.accent } }),
			0.5);
		/** @type {(player: Achiever, i: number) => Widget} */
		const showPlayer = ({ id, name, colour, state }, i) => Widgets.Panel({ "padding": 5, "colour": `${colour}38`, "edge": colour },
			Widgets.Row({ "gap": 0 },
				Dialog.Cell(180, Widgets.Row({ "gap": 6 }, Widgets.Text(name, { "size": 17, "font": "bold", "colour": Match.InkOf(id) }),
					state === "won" && Skin.Icon("crown", 20))),
				...heads.map((head, column) => showFigure(rows[i][head], column))));
		return Widgets.Column({ "gap": 2 },
			Widgets.Row({ "gap": 0 }, Widgets.Space(185, 36), ...heads.map(head =>
				Dialog.Cell(width, Widgets.Text(capitalise(head), { "size": 14, "colour": Theme.dim, "wrap": width - 6, "align": 0.5 }), 0.5))),
			...players.map(showPlayer));
	},

	/** @type {(players: Achiever[], interval: number) => Widget} A curve for each player, with a dot at each new age. */
	Timeline(players, interval)
	{
		const curves = players.map(({ timeline }) => timeline[this.curve]);
		const steps = Math.max(1, ...curves.map(curve => curve.length - 1));
		const most = 4 * Math.ceil(Math.max(4, ...curves.flat()) / 4);
		/** @param {Box} box */
		const draw = box =>
		{
			const [left, width, height] = [box.x + 50, box.width - 180, box.height - 24];
			/** @type {(curve: number[], step: number) => [number, number]} */
			const point = (curve, step) => [left + width * step / steps, box.y + height * (1 - curve[step] / most)];
			Draw.Rect(left, box.y, width, height, "#00000070");
			for (let line = 0; line <= 4; ++line)
			{
				Draw.Rect(left, box.y + height * line / 4, width, 1, "#ffffff20");
				Skin.Label(most * (4 - line) / 4, left - 6, box.y + height * line / 4 - 8, { "size": 13, "align": 1 });
				Skin.Label(clockText(interval * steps * line / 4), left + width * line / 4, box.y + height + 5, { "size": 13, "align": 0.5 });
			}
			players.forEach(({ id, name, ageTimes }, i) =>
			{
				const [curve, colour] = [curves[i], Match.InkOf(id)];
				Skin.Label(name, left + width + 12, box.y + 20 * i, { colour });
				curve.slice(1).forEach((_, step) => Draw.Line(...point(curve, step), ...point(curve, step + 1), 2.2, colour));
				ageTimes.filter(time => time > 0 && curve.length > 0).forEach(time =>
					Draw.Circle(...point(curve, Math.min(Math.round(time / interval), curve.length - 1)), 5, colour));
			});
		};
		return Widgets.Column({},
			{ "width": SUMMARY_WIDTH, "height": SUMMARY_HEIGHT - 40, draw },
			Widgets.Row({ "gap": 4 }, Widgets.Space(46, 0), ...Object.keys(players[0].timeline).map(curve =>
				Dialog.Button(capitalise(curve), () => { this.curve = curve; }, curve === this.curve)),
			Widgets.Text("   A dot is a new age.", { "size": 14, "colour": Theme.dim })));
	}
};

/** @type {DialogScreen} */
function summaryScreen()
{
	const { ended, winners, reason, time } = Match.facts;
	const { interval, "players": all } = Summary.poll.Get(String(ended));
	// While it is in the match, a player learns nothing here about the others.
	const players = Match.IsPlaying() ? all.filter(({ id }) => id === Match.seat) : all;
	const tabs = ["score", ...Object.keys(players[0].achievements), "timeline"];
	const outcome = ended ? `${winners.map(Match.NameOf).join(", ") || "Nobody"} won by ${reason}` :
		`After ${clockText(time)}`;
	const page = Summary.tab === "timeline" ? Summary.Timeline(players, interval) : Summary.Table(players);
	return {
		"title": Match.seat === 0 || Match.IsPlaying() ? "Summary" : winners.includes(Match.seat) ? "Victory!" : "Defeat",
		"body": Widgets.Column({ "width": SUMMARY_WIDTH },
			Widgets.Text(outcome, { "size": 16, "align": 0.5, "wrap": SUMMARY_WIDTH }),
			Widgets.Row({ "gap": 4 }, ...tabs.map(tab => Dialog.Button(capitalise(tab), () => { Summary.tab = tab; }, tab === Summary.tab))),
			{ ...page, "height": Math.max(page.height, SUMMARY_HEIGHT) }),
		"buttons": [!Match.IsPlaying() && Dialog.Button("Leave the game", () => Game.TellShell({ "type": "leave" }))]
	};
}
