/* exported titleScreen, drawBackdrop, forgetGames, showAddOns */

/** @type {GameEntry[] | undefined} */
let knownGames;

/** @returns {GameEntry[]} The installed games, which are listed when first needed. */
function listGames()
{
	return knownGames ??= Shell.ListGames().map(game => Shell.TranslateLabels(game.name, game));
}

/** For when the mods or the language have changed. */
function forgetGames()
{
	knownGames = undefined;
}

/** @param {Frame} frame */
function drawBackdrop({ width, height, time })
{
	// A maniple: blocks of soldiers in staggered lines, on the march.
	for (let line = 0; line * 120 < height; ++line)
		for (let left = (time * 6 + line % 2 * 80) % 160 - 160; left < width; left += 160)
			for (let soldier = 0; soldier < 15; ++soldier)
				Draw.Rect(left + soldier % 5 * 16, 36 + line * 120 + Math.floor(soldier / 5) * 16, 9, 9, "#141a33");
}

/**
 * @param {GameEntry} game
 * @returns {Widget[]}
 */
function modeButtons(game)
{
	return (game.modes ?? [{ "label": gettext("Play") }]).map(({ label, settings = {}, setup }) => Controls.Button(label,
		() => setup ? Menu.Open(setupScreen(game, settings)) : Menu.Leave("start", { "mod": game.name, settings })));
}

/**
 * @param {GameEntry | undefined} game
 * @param {number} wrap
 * @returns {Child}
 */
function showAddOns(game, wrap)
{
	const labels = game?.addOns ?? [];
	const mods = labels.slice(0, 4).map(label => label.slice(0, 40)).join(", ");
	const text = labels.length > 4 ? ngettext("With {mods}, and {count} more", "With {mods}, and {count} more", labels.length - 4, { mods }) :
		gettext("With {mods}", { mods });
	return labels.length > 0 && Widgets.Text(text, { "size": 15, "colour": Theme.accent, wrap });
}

/**
 * @param {GameEntry} game
 * @returns {Screen}
 */
function modeScreen(game)
{
	const mods = game.addOns?.length ? Shell.ListMods().mods.filter(({ games, enabled }) => enabled && games.includes(game.name)) : [];
	const troubled = mods.filter(({ warnings, problem }) => problem || warnings.length > 0).length;
	const warning = troubled > 0 && gettext("Add-ons with a clash or a problem: {count}. See Mods.", { "count": troubled });
	return () => Menu.Frame(game.label ?? game.name, showAddOns(game, 380), warning && Widgets.Text(warning, { "size": 15, "colour": Theme.warning }),
		...modeButtons(game), Menu.BackButton());
}

/**
 * @param {GameEntry} game
 * @returns {Widget}
 */
function showGame({ name, label, about, icon })
{
	return Widgets.Row({ "gap": 18 }, icon && Widgets.Icon(icon, 64, 64), Widgets.Column({ "gap": 2 },
		Widgets.Text(label ?? name, { "size": 28, "font": "bold" }), Widgets.Text(about ?? "", { "size": 17, "colour": Theme.dim, "wrap": 400 })));
}

/** @type {Screen} */
function titleScreen()
{
	const games = listGames();
	const title = Shell.GetTitle().toUpperCase();
	// With one game there is none to choose, so its modes are shown at once, if they fit.
	const showsModes = games.length === 1 && (games[0].modes?.length ?? 1) <= 5;
	return Widgets.Column({ "gap": 24, "align": 0.5 },
		Widgets.Text(title, { "size": Math.min(84, Math.floor(1200 / title.length)), "font": "bold", "colour": Theme.accent }),
		Widgets.Panel({}, Widgets.Column(showsModes ? { "width": 380 } : {},
			...showsModes ? modeButtons(games[0]) : [Controls.List("games", games,
				{ "show": showGame, "onChoose": game => Menu.Open(modeScreen(game)), "rows": Math.min(games.length, 3), "rowHeight": 92 })],
			Controls.Button(gettext("Load a game"), () => Menu.Open(loadScreen())),
			Controls.Button(gettext("Network game"), () => Menu.Open(networkScreen)),
			Controls.Button(gettext("Replays"), () => Menu.Open(replayScreen())),
			Widgets.Row({ "grow": 1 },
				Controls.Button(gettext("Options"), () => Menu.Open(optionsScreen), { "width": showsModes ? 185 : 255 }),
				Controls.Button(gettext("Mods"), openModsScreen)),
			Controls.Button(gettext("Quit"), () => Shell.Request("quit")))));
}
