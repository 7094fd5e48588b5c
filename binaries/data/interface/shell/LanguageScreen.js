/* exported languageButton, followLanguage, KEY_LABELS, LOADING_TEXTS */

/** The names of inputs that `Keyboard.GetLabel` can translate. Letters and the like need no translation. */
const KEY_LABELS = [
	gettext_noop("Space", "key"), gettext_noop("Return", "key"), gettext_noop("Escape", "key"), gettext_noop("Backspace", "key"),
	gettext_noop("Delete", "key"), gettext_noop("Home", "key"), gettext_noop("End", "key"),
	gettext_noop("PageUp", "key"), gettext_noop("PageDown", "key"),
	gettext_noop("Left", "key"), gettext_noop("Right", "key"), gettext_noop("Up", "key"), gettext_noop("Down", "key"),
	gettext_noop("Left Shift", "key"), gettext_noop("Right Shift", "key"), gettext_noop("Left Ctrl", "key"), gettext_noop("Right Ctrl", "key"),
	gettext_noop("Mouse Left", "key"), gettext_noop("Mouse Middle", "key"), gettext_noop("Mouse Right", "key")
];

/** What the loading screen, which is drawn in C++, can translate. */
const LOADING_TEXTS = [
	gettext_noop("Loading"), gettext_noop("Reading the rules"), gettext_noop("Reading the saved game"), gettext_noop("Making the map"),
	gettext_noop("Filling the world"), gettext_noop("Setting up the players"), gettext_noop("Preparing the view")
];

let shownLanguage = "";

/** Brings the menus up to date with the player's language, which changes at the end of a frame. */
function followLanguage()
{
	Ui.isMirrored = Locale.IsRightToLeft();
	if (shownLanguage !== Locale.GetLanguage())
		forgetGames();
	shownLanguage = Locale.GetLanguage();
}

/** @returns {Screen} */
function languageScreen()
{
	const languages = [{ "code": "", "name": gettext("As the system") }, ...Shell.ListLanguages()];
	const show = (/** @type {typeof languages[0]} */ { code, name }) => Widgets.Row({ "grow": 0 },
		Widgets.Text(name, { "colour": code === Options.values.language ? Theme.accent : Theme.text }),
		Widgets.Text(code, { "size": 15, "colour": Theme.dim }));
	const onChoose = (/** @type {typeof languages[0]} */ { code }) =>
	{
		Options.Change({ "language": code });
		Menu.Back();
	};
	return () => Menu.Frame(gettext("Language"),
		Controls.List("languages", languages, { show, onChoose, "rows": Math.min(languages.length, 11), "width": 420 }),
		Menu.BackButton());
}

/** @returns {Widget} It keeps the English word too, for a player who has chosen a language that they cannot read. */
function languageButton()
{
	const label = gettext("Language");
	return Controls.Button(label === "Language" ? label : `${label} (Language)`, () => Menu.Open(languageScreen()));
}
