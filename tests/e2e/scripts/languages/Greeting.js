const TITLE = gettext("Fleet");

Gui.OnFrame(() =>
{
	// TRANSLATORS: Shown at the top,
	// in one line.
	const ships = [1, 3, 5].map(count => ngettext("{count} ship", "{count} ships", count));
	Draw.Text(gettext("Hello, " + "{name}", { "name": "Ann" }), 0, 0);
	if (Gui.frame.time === 0 || Gui.frame.text)
		print(`${TITLE}: ${ships.join(", ")}; ${pgettext("verb", "Fleet")}\n`);
});
