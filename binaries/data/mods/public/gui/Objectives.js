/* exported Objectives */

/** A scenario's last message, and what it asks for. */
const Objectives = {
	/** @type {Poll<{ message: string, objectives: { text: string, done: boolean }[] }>} */
	"poll": new Poll(0.3, () => World.Ask("GetObjectives")),
	"isFolded": false,

	/** @returns {number} Where what follows it may begin. */
	Draw()
	{
		const { message, objectives } = this.poll.Get();
		const top = TOP_HEIGHT + 8;
		this.isFolded = this.isFolded !== Actions.WasPressed("objectives");
		if (!message && objectives.length === 0)
			return top;
		const lastDone = objectives.filter(({ done }) => done).at(-1);
		const rows = objectives.filter(each => !each.done || each === lastDone).map(({ text, done }) => Widgets.Row({ "gap": 6 },
			Skin.Icon(done ? "crown" : "more", 16), Widgets.Text(text, { "size": 15, "wrap": 270, "colour": done ? Theme.dim : Theme.accent })));
		const panel = Widgets.Panel({ "padding": 10, "colour": "#1c150fd8" }, Widgets.Column({ "gap": 6 },
			Widgets.Text(`Objectives (${Keys.NameOf("objectives")})`, { "size": 13, "font": "bold", "colour": Theme.dim }),
			...this.isFolded ? [] : [message && Widgets.Text(message, { "size": 15, "wrap": 292 }), ...rows]));
		panel.draw({ ...panel, "x": 8, "y": top });
		return top + panel.height + 6;
	}
};
