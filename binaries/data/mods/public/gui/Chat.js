/* exported Chat */

/** The line that the player types into. One that begins with a slash is a cheat. */
const Chat = {
	/** Undefined while it is shut. */
	"text": /** @type {string | undefined} */ (undefined),
	"toAllies": false,

	Open()
	{
		if (Match.seat > 0)
			this.text = "";
	},

	Submit()
	{
		const text = this.text?.trim() ?? "";
		this.text = undefined;
		const [code, argument] = text.slice(1).split(/\s+/);
		if (text.startsWith("/"))
			Match.Send("cheat", { code, "template": argument, "civ": argument,
				...Camera.GroundAt({ "x": Camera.width / 2, "y": Camera.height / 2 }) });
		else if (text)
			Match.Send("chat", { text, "to": this.toAllies ? "allies" : "all" });
	},

	Draw()
	{
		if (this.text === undefined)
			return;
		this.toAllies = this.toAllies !== Gui.frame.inputs.some(({ name, down }) => down && name === "Tab");
		Ui.focus = Ui.controls;
		const line = Widgets.Panel({ "padding": 6 }, Widgets.Row({},
			Widgets.Text(this.toAllies ? "To allies" : "To all", { "size": 16, "colour": Theme.accent }),
			Controls.Field(this.text, text => { this.text = text; }, {
				"hint": `Tab: all or allies${Match.facts.cheats ? ". /resources cheats" : ""}`, "width": 460, "longest": 200, "onSubmit": () =>
					this.Submit()
			})));
		line.draw({ ...line, "x": (Camera.width - line.width) / 2, "y": Camera.height - line.height - 46 });
	}
};
