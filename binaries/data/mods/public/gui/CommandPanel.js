/* exported CommandPanel */

const COMMAND_COLUMNS = 5;
const COMMAND_SLOTS = 15;
const COMMAND_STEP = 50;

/** The grid of commands. Its keys lie on the keyboard as its buttons do on the screen. */
const CommandPanel = {
	"page": "",

	/** Which gridful shows, when there are more buttons than slots. */
	"leaf": 0,

	/** @param {string} page */
	Turn(page)
	{
		this.page = page;
		this.leaf = 0;
	},

	/** @type {(commands: Command[]) => (Command | undefined)[]} */
	Arrange(commands)
	{
		/** @type {(Command | undefined)[]} */
		const slots = Array(Math.max(commands.length, COMMAND_SLOTS)).fill(undefined);
		const rest = commands.filter(command => command.slot === undefined || (slots[command.slot] ??= command) !== command);
		for (const command of rest)
			slots[slots.indexOf(undefined)] = command;
		if (slots.length === COMMAND_SLOTS)
			return slots;
		const room = COMMAND_SLOTS - 1;
		const first = this.leaf % Math.ceil(slots.length / room) * room;
		return [...Array.from({ "length": room }, (_, i) => slots[first + i]), { "icon": "more", "name": "More", "onPress": () => ++this.leaf }];
	},

	/** @param {Box} panel */
	Draw(panel)
	{
		Skin.Board(panel);
		this.Arrange(CommandButtons.List(this.page)).forEach((command, slot) =>
		{
			const box = {
				"x": panel.x + 11 + slot % COMMAND_COLUMNS * COMMAND_STEP, "y": panel.y + 10 + Math.floor(slot / COMMAND_COLUMNS) * COMMAND_STEP,
				"width": COMMAND_STEP - 2, "height": COMMAND_STEP - 2
			};
			const key = `command${slot + 1}`;
			if (command)
				Skin.Button(box, { ...command, key });
			else
				Draw.Rect(box.x, box.y, box.width, box.height, "#00000040");
			if (command && Actions.WasPressed(key))
				Skin.Press(command);
		});
	}
};
