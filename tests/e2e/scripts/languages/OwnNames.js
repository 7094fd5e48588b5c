// A mod may have had these names before the engine did.
const Keyboard = "keys", Locale = "place", ngettext = "plural";
const gettext = () => "own";

Gui.OnFrame(() =>
{
	Ui.Show(Controls.Field("", () => undefined));
	print(`${Keyboard} ${Locale} ${ngettext} ${gettext()} ${Actions.LabelOf("up")}\n`);
});
