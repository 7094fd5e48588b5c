/* exported AddOnOptions */

/** The screens for the options that add-ons declare in their gui/addon.json. */
const AddOnOptions = {
	"perPage": 8,

	/** @type {AddOnEntry[]} Read from the disk at most once for each opening of the options. */
	"installed": [],

	/**
	 * @param {RunningGame | null} game
	 * @returns {AddOnEntry[]} Those of the running game, or else all that are installed.
	 */
	List(game)
	{
		if (game?.addOns)
			return game.addOns.map(addOn => Shell.TranslateLabels(addOn.name, addOn));
		const visit = Ui.Remember("installed add-ons", { "hasRead": false });
		if (!visit.hasRead)
			this.installed = Shell.ListAddOnSettings().map(addOn => Shell.TranslateLabels(addOn.name, addOn));
		visit.hasRead = true;
		return this.installed;
	},

	/** @type {(text: string, longest: number) => string} One line, for a row of a list. */
	Shorten(text, longest)
	{
		const letters = [...text.replace(/\s+/g, " ")];
		return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : letters.join("");
	},

	/** @type {(game: RunningGame | null) => AddOnEntry[]} */
	ListWithNews: game => AddOnOptions.List(game).filter(({ options, failure }) => failure || Object.keys(options).length > 0),

	/** @type {(game: RunningGame | null) => Child} For the options screen, if there is anything to show. */
	Button: game => AddOnOptions.ListWithNews(game).length > 0 &&
		Controls.Button(gettext("Add-ons"), () => Menu.Open(AddOnOptions.ListScreen)),

	/** @type {Screen} */
	ListScreen({ game })
	{
		const addOns = AddOnOptions.ListWithNews(game);
		return Menu.Frame(gettext("Options of add-ons"),
			Controls.List("add-ons", addOns, {
				"show": ({ label, failure }) => Widgets.Row({ "grow": 0 }, Widgets.Text(AddOnOptions.Shorten(label, 34)),
					failure && Widgets.Text(gettext("switched off"), { "size": 16, "colour": Theme.error })),
				"onChoose": addOn => Menu.Open(AddOnOptions.ScreenOf(addOn)),
				"rows": Math.min(Math.max(addOns.length, 1), 10)
			}),
			Menu.BackButton());
	},

	/** @type {(option: AddOnOption, value: any, change: (value: unknown) => void) => Widget} */
	Control({ "label": whole, choices, min, max, step }, value, change)
	{
		const label = this.Shorten(whole, 36);
		if (choices)
		{
			const index = choices.findIndex(choice => choice.value === value);
			return Controls.Button(`${label}: ${this.Shorten(choices[index].label, 30)}`, () => change(choices[(index + 1) % choices.length].value));
		}
		if (min === undefined || max === undefined)
			return Controls.Button(Menu.ShowSwitch(label, value), () => change(!value));
		const unit = step ?? (max - min) / 20;
		const share = (value - min) / (max - min);
		const onChange = (/** @type {number} */ wanted) =>
		{
			// An arrow key moves by one step, however large or small that is.
			const isKey = !Gui.frame.held.includes("Mouse Left") && !Ui.used.has("click");
			const steps = isKey ? Math.round((value - min) / unit) + Math.sign(wanted - share) : Math.round(wanted * (max - min) / unit);
			change(Math.min(Math.max(Number((min + steps * unit).toPrecision(12)), min), max));
		};
		return Widgets.Row({ "grow": 0 }, Widgets.Text(`${label}: ${value}`), Widgets.Space(0, 34), Controls.Bar(share, { "width": 220, onChange }));
	},

	/** @type {(addOn: AddOnEntry) => Screen} */
	ScreenOf({ name, label, options, failure })
	{
		const key = `add-on options ${name}`;
		const entries = Object.entries(options);
		const pages = Math.ceil(entries.length / this.perPage);
		let page = 0;
		return () =>
		{
			const stored = Storage.Get(key);
			const controls = entries.slice(page * this.perPage, (page + 1) * this.perPage).map(([id, option]) => Widgets.Tooltip(option.about ?? "",
				this.Control(option, GuiAddOns.ValueOf(option, stored?.[id]), value => Storage.Set(key, { ...stored, [id]: value }))));
			return Menu.Frame(this.Shorten(label, 34), Widgets.Space(520, 0),
				failure && Widgets.Text(this.Shorten(failure, 240), { "size": 15, "wrap": 520, "colour": Theme.error }),
				...controls,
				pages > 1 && Controls.Button(gettext("Page {page} of {pages}", { "page": page + 1, pages }),
					() => { page = (page + 1) % pages; }),
				pages > 0 && Controls.Button(gettext("Restore the defaults"), () => Storage.Set(key, null)),
				Menu.BackButton());
		};
	}
};
