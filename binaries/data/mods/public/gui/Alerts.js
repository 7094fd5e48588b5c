/* exported Alerts */

const ALERT_SECONDS = 9;

/** The lines of news at the left of the view. */
const Alerts = {
	/** @type {{ text: string, colour: string, until: number }[]} */
	"lines": [],
	"lastPlace": /** @type {Place | undefined} */ (undefined),

	/** @type {(text: string, more?: { sound?: string, place?: Place, colour?: string, seconds?: number }) => void} */
	Tell(text, { sound, place, colour = Theme.text, seconds = ALERT_SECONDS } = {})
	{
		this.lines = [...this.lines.filter(line => line.text !== text), { text, colour, "until": Gui.frame.time + seconds }].slice(-7);
		this.lastPlace = place ?? this.lastPlace;
		if (sound)
			Sounds.Play(sound);
	},

	/** @param {string} reason */
	Refuse(reason)
	{
		this.Tell(capitalise(reason), { "sound": "refused", "colour": Theme.error, "seconds": 4 });
	},

	/** @param {number} top */
	Draw(top)
	{
		this.lines = this.lines.filter(({ until }) => until > Gui.frame.time);
		let y = top;
		for (const { text, colour } of this.lines)
		{
			const line = Widgets.Panel({ "padding": 3, "colour": "#00000090", "edge": "#00000000" },
				Widgets.Text(text, { "size": 15, colour, "wrap": 440 }));
			line.draw({ ...line, "x": 8, y });
			y += line.height + 1;
		}
	}
};
