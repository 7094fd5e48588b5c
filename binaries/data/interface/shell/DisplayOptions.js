/* exported displayScreen */

/** Frames a second. 0 is the screen's own rate. */
const FRAME_LIMITS = [0, 30, 60, 120, 144, 240, 1000];

/** @type {Screen} */
function displayScreen()
{
	const { fullScreen, verticalSync, frameLimit } = Options.values;
	const nextLimit = FRAME_LIMITS[(FRAME_LIMITS.indexOf(frameLimit) + 1) % FRAME_LIMITS.length];
	return Menu.Frame(gettext("Display"),
		Controls.Button(Menu.ShowSwitch(gettext("Full screen"), fullScreen), () => Options.Change({ "fullScreen": !fullScreen })),
		Controls.Button(Menu.ShowSwitch(gettext("Vertical sync"), verticalSync), () => Options.Change({ "verticalSync": !verticalSync })),
		Controls.Button(frameLimit > 0 ? gettext("Frame limit: {limit}", { "limit": frameLimit }) : gettext("Frame limit: the screen's"),
			() => Options.Change({ "frameLimit": nextLimit })),
		Menu.BackButton());
}
