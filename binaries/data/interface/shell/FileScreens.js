/* exported loadScreen, replayScreen */

/**
 * @param {number} seconds
 * @returns {string}
 */
function describeAge(seconds)
{
	const [days, hours, minutes] = [86400, 3600, 60].map(length => Math.floor(seconds / length));
	if (days > 0)
		return ngettext("{count} day ago", "{count} days ago", days);
	if (hours > 0)
		return ngettext("{count} hour ago", "{count} hours ago", hours);
	return minutes > 0 ? ngettext("{count} minute ago", "{count} minutes ago", minutes) : gettext("just now");
}

/**
 * @param {FileEntry} save
 * @returns {Widget}
 */
function showSave({ name, age, tick, thumbnail, problem, changed })
{
	const detail = problem?.replace(/^(.{160}).+/s, "$1...") ?? gettext("Tick {tick}, saved {age}", { tick, "age": describeAge(age) });
	return Widgets.Row({ "gap": 16 }, thumbnail ? Widgets.Icon(thumbnail, 120, 90) : Widgets.Space(120, 90), Widgets.Column({ "gap": 4 },
		Widgets.Text(name), Widgets.Text(detail, { "size": 16, "colour": problem ? Theme.error : Theme.dim, "wrap": 420 }),
		changed && Widgets.Text(gettext("Changed since: {mods}", { "mods": changed }), { "size": 16, "colour": Theme.warning, "wrap": 420 })));
}

/**
 * @param {(save: FileEntry) => void} [onChoose]
 * @returns {Screen}
 */
function loadScreen(onChoose = ({ path }) => Menu.Leave("load", { path }))
{
	const saves = Shell.ListSaves();
	return () => Menu.Frame(gettext("Load a game"),
		saves.length > 0 ? Controls.List("saves", saves, { "show": showSave, onChoose, "rows": 4, "rowHeight": 108, "width": 620 }) :
			Widgets.Text(gettext("There are no saves yet."), { "colour": Theme.dim }),
		Menu.BackButton());
}

/** @returns {Screen} */
function replayScreen()
{
	const replays = Shell.ListReplays();
	const show = (/** @type {FileEntry} */ { name, age }) =>
		Widgets.Row({ "grow": 0 }, Widgets.Text(name), Widgets.Text(describeAge(age), { "size": 16, "colour": Theme.dim }));
	return () => Menu.Frame(gettext("Replays"),
		replays.length > 0 ? Controls.List("replays", replays, { show, "onChoose": ({ path }) => Menu.Leave("watch", { path }), "rows": 10 }) :
			Widgets.Text(gettext("Every match that you play is recorded here."), { "colour": Theme.dim }),
		Menu.BackButton());
}
