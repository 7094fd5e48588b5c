/** The longest time that the option `seconds` offers. */
const KEPT_SECONDS = 180;

/** @type {{ time: number, gathered: Map<number, Cost> }[]} What each player had brought in, about once a game second, oldest first. */
let samples = [];

/** @returns {Map<number, Cost>} By player. Trade and relics count as gold. */
function readGathered()
{
	return new Map(World.Select("Statistics").map(({ entity, "state": { totals } }) => [World.Get(entity, "Player")?.state.id,
		{ "food": totals.food, "wood": totals.wood, "gold": totals.gold + totals.trade + totals.relicGold, "stone": totals.stone }]));
}

/**
 * @param {number} player
 * @param {string} resource
 * @returns {number | undefined} Nothing until there has been time to measure it.
 */
function perMinute(player, resource)
{
	const last = samples[samples.length - 1];
	const since = last.time - Gui.GetOption("seconds");
	const first = samples.find(({ time }) => time >= since) ?? last;
	const gain = (last.gathered.get(player)?.[resource] ?? 0) - (first.gathered.get(player)?.[resource] ?? 0);
	return last.time - first.time < 5 ? undefined : 60 * gain / (last.time - first.time);
}

Gui.OnFrame(() =>
{
	const now = World.GetTick() * World.GetTickMs() / 1000;
	// A replay can be wound back.
	samples = samples.filter(({ time }) => time <= now && time >= now - KEPT_SECONDS - 1);
	if (now - (samples.at(-1)?.time ?? -Infinity) >= 1)
		samples.push({ "time": now, "gathered": readGathered() });
});

Gui.AddPanel("right", () =>
{
	const player = Match.Subject();
	if (player === 0 || !Gui.GetOption("shown"))
		return undefined;
	const rows = RESOURCES.map(resource => Widgets.Row({ "gap": 6, "grow": 1 },
		Skin.Icon(resource, 20),
		Widgets.Text(capitalise(resource), { "size": 15 }),
		Widgets.Text(perMinute(player, resource)?.toFixed(0) ?? "–", { "size": 16, "font": "bold", "colour": Theme.accent })));
	return Widgets.Column({ "gap": 3, "width": 140 },
		Widgets.Text("Income per minute", { "size": 13, "font": "bold", "colour": Theme.dim }), ...rows);
});

Gui.AddButton("buttons", {
	"label": "Income",
	"about": "Shows or hides what comes in per minute.",
	"icon": "coin",
	"action": "toggle",
	"isLit": () => Gui.GetOption("shown"),
	"onPress": () => Gui.SetOption("shown", !Gui.GetOption("shown"))
});
