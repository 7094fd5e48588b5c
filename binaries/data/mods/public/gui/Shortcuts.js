/* exported Shortcuts */

const DOUBLE_PRESS_SECONDS = 0.45;

/** The keys that select and that move the view: control groups, idle villagers, the town centre and the last alert. */
const Shortcuts = {
	/** @type {number[][]} By digit. */
	"groups": Array.from({ "length": 10 }, () => []),
	"lastRecall": { "digit": -1, "at": 0 },

	/** @param {number} digit - A second call soon after also shows the group. */
	Recall(digit)
	{
		Selection.ChooseOwn([...Keys.Holds("Shift") ? Selection.Ids() : [], ...this.groups[digit]]);
		if (this.lastRecall.digit === digit && Gui.frame.time - this.lastRecall.at < DOUBLE_PRESS_SECONDS)
			this.ShowSelection();
		this.lastRecall = { digit, "at": Gui.frame.time };
	},

	ShowSelection()
	{
		if (Selection.details[0])
			Camera.LookAt(Selection.details[0]);
	},

	/** @param {number[]} ids - Selects and shows the one after that which is selected, or with Shift all of them. */
	Cycle(ids)
	{
		if (ids.length === 0)
			return;
		Selection.ChooseOwn(Keys.Holds("Shift") ? ids : [ids[(ids.indexOf(Selection.Ids()[0]) + 1) % ids.length]]);
		this.ShowSelection();
	},

	NextIdle()
	{
		if (Match.Subject() > 0)
			this.Cycle(World.Ask("GetIdle", Match.Subject()).map((/** @type {{ id: number }} */ { id }) => id));
	},

	/** @type {(from: number, to: number) => void} */
	Rename(from, to)
	{
		this.groups = this.groups.map(group => group.map(id => id === from ? to : id));
	},

	Run()
	{
		this.groups.forEach((_, digit) =>
		{
			if (!Actions.WasPressed(`group${digit}`))
				return;
			if (Keys.Holds("Ctrl"))
				this.groups[digit] = Selection.IsOwn() ? Selection.Ids() : [];
			else
				this.Recall(digit);
		});
		if (Actions.WasPressed("idle"))
			this.NextIdle();
		if (Actions.WasPressed("home"))
			this.Cycle(Census.Find("buildings/town_centre"));
		if (Actions.WasPressed("army"))
			Selection.ChooseOwn([...Census.Get().own].filter(([, { kind }]) => kind.isMobile && kind.classes.has("Military")).map(([id]) => id));
		if (Actions.WasPressed("alert") && Alerts.lastPlace)
			Camera.LookAt(Alerts.lastPlace);
		if (Actions.WasPressed("flare"))
			Aim.Flare();
		if (Actions.WasPressed("delete"))
			Orders.Delete();
	},

	/** A tab for each group that has anyone in it. */
	DrawGroups()
	{
		const { own } = Census.Get();
		let x = COMMANDS_WIDTH + 6;
		for (const digit of [1, 2, 3, 4, 5, 6, 7, 8, 9, 0])
		{
			const alive = this.groups[digit].filter(id => own.has(id));
			if (alive.length === 0)
				continue;
			Skin.Button({ x, "y": Camera.height - 40, "width": 36, "height": 36 }, {
				"icon": own.get(alive[0])?.kind.actor ?? "", "name": `Group ${digit}`, "key": `group${digit}`, "count": alive.length,
				"onPress": () => this.Recall(digit)
			});
			x += 39;
		}
	}
};
