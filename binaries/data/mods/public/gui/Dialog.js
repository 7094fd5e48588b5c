/* exported Dialog */

/** @typedef {() => { title: string, body: Widget, buttons?: Child[] }} DialogScreen */

/** The one screen that may lie over the map. The match goes on under it. */
const Dialog = {
	"screen": /** @type {DialogScreen | undefined} */ (undefined),
	"box": { "x": 0, "y": 0, "width": 0, "height": 0 },

	/** @param {DialogScreen} screen */
	Toggle(screen)
	{
		this.screen = this.screen === screen ? undefined : screen;
	},

	Close()
	{
		this.screen = undefined;
	},

	/** @type {(label: string, onPress: () => void, isChosen?: boolean) => Widget} */
	Button(label, onPress, isChosen = false)
	{
		const text = Widgets.Text(label, { "size": 16, "align": 0.5, ...isChosen && { "colour": Theme.accent, "font": "bold" } });
		const button = Controls.Button(text, () => Skin.Press({ "icon": "", "name": label, onPress }), { "size": 16 });
		return { ...button, draw(box)
		{
			button.draw(box);
			Skin.Border(box, isChosen ? Theme.accent : "#120c06");
		} };
	},

	/** @type {(question: string, verb: string, act: () => void) => void} */
	Confirm(question, verb, act)
	{
		this.screen = () => ({ "title": question, "body": Widgets.Text("This cannot be undone.", { "size": 16 }), "buttons": [this.Button(verb, () =>
		{
			this.Close();
			act();
		})] });
	},

	/** @type {(width: number, child: Child, align?: number) => Widget} A cell of a table. */
	Cell: (width, child, align = 0) => Widgets.Column({ width, align }, child),

	Draw()
	{
		if (!this.screen)
			return;
		const { title, body, buttons = [] } = this.screen();
		const content = Widgets.Column({ "gap": 12 }, Widgets.Text(title, { "size": 26, "font": "bold", "colour": Theme.accent, "align": 0.5 }), body,
			Widgets.Row({ "grow": 0 }, Widgets.Space(0, 0), ...buttons, this.Button("Close", () => this.Close())));
		const [width, height] = [content.width + 40, content.height + 32];
		const x = Math.round((Camera.width - width) / 2);
		const y = Math.round(Math.max(TOP_HEIGHT + 4, (TOP_HEIGHT + Camera.height - height) / 2));
		this.box = { x, y, width, height };
		Skin.Board(this.box);
		content.draw({ ...content, "x": x + 20, "y": y + 16 });
	},

	/** @param {() => void} draw - Draws what may lie under the screen, and so must not see the mouse that is over it. */
	Shield(draw)
	{
		const { frame } = Gui;
		if (this.screen && Ui.IsHovered(this.box))
			Gui.frame = { ...frame, "mouse": { ...frame.mouse, "x": -1, "y": -1 } };
		draw();
		Gui.frame = frame;
	}
};
