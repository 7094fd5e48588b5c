/* exported loadScreen, replayScreen */

/**
 * @param {number} seconds
 * @returns {string}
 */
function describeAge(seconds)
{
	/** @type {[string, number][]} */
	const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
	const [unit, length] = units.find(each => seconds >= each[1]) ?? [];
	const count = Math.floor(seconds / (length ?? 1));
	return unit ? `${count} ${unit}${count > 1 ? "s" : ""} ago` : "just now";
}

/**
 * @param {FileEntry} save
 * @returns {Widget}
 */
function showSave({ name, age, tick, thumbnail, problem, changed })
{
	const detail = problem?.replace(/^(.{160}).+/s, "$1...") ?? `Tick ${tick}, saved ${describeAge(age)}`;
	return Widgets.Row({ "gap": 16 }, thumbnail ? Widgets.Icon(thumbnail, 120, 90) : Widgets.Space(120, 90), Widgets.Column({ "gap": 4 },
		Widgets.Text(name), Widgets.Text(detail, { "size": 16, "colour": problem ? Theme.error : Theme.dim, "wrap": 420 }),
		changed && Widgets.Text(`Changed since: ${changed}`, { "size": 16, "colour": Theme.warning, "wrap": 420 })));
}

/**
 * @param {(save: FileEntry) => void} [onChoose]
 * @returns {Screen}
 */
function loadScreen(onChoose = ({ path }) => Menu.Leave("load", { path }))
{
	const saves = Shell.ListSaves();
	return () => Menu.Frame("Load a game",
		saves.length > 0 ? Controls.List("saves", saves, { "show": showSave, onChoose, "rows": 4, "rowHeight": 108, "width": 620 }) :
			Widgets.Text("There are no saves yet.", { "colour": Theme.dim }),
		Menu.BackButton());
}

/** @returns {Screen} */
function replayScreen()
{
	const replays = Shell.ListReplays();
	const show = (/** @type {FileEntry} */ { name, age }) =>
		Widgets.Row({ "grow": 0 }, Widgets.Text(name), Widgets.Text(describeAge(age), { "size": 16, "colour": Theme.dim }));
	return () => Menu.Frame("Replays",
		replays.length > 0 ? Controls.List("replays", replays, { show, "onChoose": ({ path }) => Menu.Leave("watch", { path }), "rows": 10 }) :
			Widgets.Text("Every match that you play is recorded here.", { "colour": Theme.dim }),
		Menu.BackButton());
}
