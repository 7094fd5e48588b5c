/* exported openModsScreen, installModScreen, installDroppedMods */

/** @type {string[]} The paths that were dropped on the window, and wait for the answer about an earlier one. */
const droppedMods = [];

let installPath = "~/Downloads/";
let isAskingToReplace = false;

function openModsScreen()
{
	ModsState.filter = "";
	ModsState.Refresh();
	ModsState.Select(0);
	Menu.Open(modsScreen);
}

/**
 * @param {string} path
 * @param {string} question
 * @returns {Screen}
 */
function replaceModScreen(path, question)
{
	return () => Menu.Frame(gettext("Replace the installed mod?"),
		Widgets.Text(asSentence(question.slice(0, 400)), { "size": 17, "wrap": 520 }),
		Controls.Button(gettext("Keep it"), () => Menu.Back()),
		Controls.Button(gettext("Replace it"), () => installMod(path, true)));
}

/**
 * Ends on the Mods screen with the new mod selected, or on a question.
 * @param {string} path
 * @param {boolean} [isAgreed]
 */
function installMod(path, isAgreed = false)
{
	const result = Shell.InstallMod(path, isAgreed);
	Menu.stack = [];
	Menu.Open(modsScreen);
	ModsState.filter = "";
	ModsState.Refresh(result.question ? {} : result);
	if (result.name)
		ModsState.Select(ModsState.mods.findIndex(({ name }) => name === result.name));
	isAskingToReplace = !!result.question;
	if (result.question)
		Menu.Open(replaceModScreen(path, result.question));
}

/** @returns {Screen} */
function installModScreen()
{
	/** @type {string[]} */
	let found = [];
	const onChange = (/** @type {string} */ text) =>
	{
		installPath = text;
		const end = text.lastIndexOf("/") + 1;
		found = Shell.ListInstallableMods(text.slice(0, end) || ".").filter(path => path.includes(`/${text.slice(end)}`, path.lastIndexOf("/")));
		Ui.memory.delete("installable");
	};
	onChange(installPath);
	const show = (/** @type {string} */ path) => shortenedText(path.slice(path.lastIndexOf("/") + 1), { "size": 20 }, 580);
	return () => Menu.Frame(gettext("Install a mod"),
		Widgets.Text(gettext("Type where its folder, .zip or .pyromod is, or choose one of those found there."), { "size": 16, "colour": Theme.dim }),
		Controls.Field(installPath, onChange, { "width": 620, "longest": 1000, "onSubmit": () => installMod(installPath) }),
		found.length > 0 ? Controls.List("installable", found, { show, "onChoose": path => installMod(path), "rows": 7, "width": 620 }) :
			cropped(Widgets.Text(gettext("No mods were found there."), { "size": 17, "colour": Theme.dim }), 620, 7 * 38),
		Menu.BackButton());
}

/** @param {ShellFrame} frame */
function installDroppedMods({ dropped, game, notices })
{
	if (!game)
		droppedMods.push(...dropped);
	else if (dropped.length > 0)
		notices.push({ "severity": "warning", "text": gettext("Leave the game to install a mod.") });
	isAskingToReplace &&= Menu.stack.length > 1;
	// Of several mods, one that failed must not be hidden by the next.
	/** @type {string[]} */
	const errors = [];
	while (droppedMods.length > 0 && !isAskingToReplace)
	{
		installMod(/** @type {string} */ (droppedMods.shift()));
		if (ModsState.result.error)
			errors.push(ModsState.result.error);
	}
	if (errors.length > 0)
		ModsState.result = { "error": errors.join("\n") };
}
