/* exported Skin, TOP_HEIGHT, BOTTOM_HEIGHT, COMMANDS_WIDTH, MINIMAP_WIDTH */

const TOP_HEIGHT = 38;
const BOTTOM_HEIGHT = 168;
const COMMANDS_WIDTH = 270;
const MINIMAP_WIDTH = 316;

Object.assign(Theme, {
	"panel": "#1c150ff0", "edge": "#8c6c34", "control": "#43321f", "focus": "#6a4e2a", "accent": "#f0c860", "text": "#f6ecd4", "dim": "#bcaa88",
	"error": "#ff8470"
});

/**
 * @typedef {object} Button
 * @property {string} icon
 * @property {string} name
 * @property {string} [about]
 * @property {Cost} [cost]
 * @property {number} [seconds]
 * @property {string} [reason] - Why it cannot be pressed.
 * @property {boolean} [isLocked] - Whether that is more than a want of resources.
 * @property {boolean} [isLit]
 * @property {string} [key] - The action that presses it.
 * @property {string | number} [count]
 * @property {number} [share] - Shown as a bar.
 * @property {string} [colour] - Behind the icon.
 * @property {() => void} [onPress]
 */

/** The look of the panels, and the parts that they are made of. */
const Skin = {
	/** @type {Box[]} What was drawn over the map in the last frame, and so takes the mouse. */
	"covers": [],

	/** @type {Box[]} */
	"nextCovers": [],
	"isUnderMouse": false,
	"tip": /** @type {{ button: Button, box: Box } | undefined} */ (undefined),

	Begin()
	{
		[this.covers, this.nextCovers] = [this.nextCovers, []];
		this.isUnderMouse = this.Covers(Gui.frame.mouse);
		this.tip = undefined;
	},

	/** @type {(point: { x: number, y: number }) => boolean} */
	Covers: point => Skin.covers.some(({ x, y, width, height }) => point.x >= x && point.x < x + width && point.y >= y && point.y < y + height),

	/** @type {(box: Box, colour: string, thickness?: number) => void} */
	Border({ x, y, width, height }, colour, thickness = 1)
	{
		Draw.Rect(x, y, width, thickness, colour);
		Draw.Rect(x, y + height - thickness, width, thickness, colour);
		Draw.Rect(x, y, thickness, height, colour);
		Draw.Rect(x + width - thickness, y, thickness, height, colour);
	},

	/** @param {Box} box - Planks in a gilt frame. */
	Board(box)
	{
		const [across, down] = [512, 192];
		this.nextCovers.push(box);
		Draw.Clip(box.x, box.y, box.width, box.height);
		for (let y = 0; y < box.height; y += down)
			for (let x = 0; x < box.width; x += across)
				Draw.Image("art/board.png", box.x + x, box.y + y, across, down);
		Draw.Unclip();
		this.Border(box, "#120c06", 4);
		this.Border({ "x": box.x + 1, "y": box.y + 1, "width": box.width - 2, "height": box.height - 2 }, Theme.edge, 2);
		for (const x of [box.x, box.x + box.width - 7])
			[box.y, box.y + box.height - 7].forEach(y => Draw.Rect(x, y, 7, 7, "#c8a050"));
	},

	/** @type {(text: string | number, x: number, y: number, style?: TextStyle & { align?: number }) => number} Gives its width. */
	Label(text, x, y, { align = 0, ...own } = {})
	{
		const style = { "size": 15, "colour": Theme.text, ...own };
		const width = Draw.MeasureText(String(text), style);
		Draw.Text(String(text), x - width * align + 1, y + 1, { ...style, "colour": "#000000d0" });
		Draw.Text(String(text), x - width * align, y, style);
		return width;
	},

	/** @type {(box: Box, share: number, colour?: string) => void} */
	Bar({ x, y, width, height }, share, colour = share > 0.5 ? "#58c048" : share > 0.25 ? "#e8c030" : "#e84838")
	{
		Draw.Rect(x, y, width, height, "#0c0804");
		Draw.Rect(x + 1, y + 1, (width - 2) * clamp(share), height - 2, colour);
	},

	/** @type {(name: string, size: number) => Widget} */
	Icon: (name, size) => ({ "width": size, "height": size, "draw": ({ x, y }) => Sprites.DrawIcon(name, x, y, size) }),

	/** @type {(item: Pictured) => string} */
	IconOf({ id, icon, actor })
	{
		const has = (/** @type {string} */ name) => name in Sprites.actors.icon;
		return [icon ?? "", actor ?? ""].find(has) ?? (/^(units|buildings)\//.test(String(id)) ? Kind.Of(String(id)).actor : "scroll");
	},

	/** @type {(box: Box, button: Button) => void} */
	Button(box, button)
	{
		const { icon, reason, isLocked, isLit, key, count, share, colour = "#5c5240", onPress } = button;
		const { x, y, width, height } = box;
		const { hovered, clicked } = Ui.AddControl(box);
		this.nextCovers.push(box);
		Draw.Rect(x, y, width, height, isLocked ? "#28221c" : reason ? "#5c3028" : isLit ? "#94742c" : colour);
		Draw.Rect(x, y, width, height / 2, hovered && onPress ? "#ffffff38" : "#ffffff12");
		Sprites.DrawIcon(icon, x + 2, y + 2, width - 4, isLocked ? 0xD0787878 : reason ? 0xFFA0A0B8 : WHITE);
		this.Border(box, isLit || hovered && onPress ? Theme.accent : "#120c06", isLit ? 2 : 1);
		if (key && width > 34)
			this.Label(Keys.NameOf(key).slice(0, 3), x + 3, y + 1, { "size": 12, "font": "bold", "colour": Theme.accent });
		if (count !== undefined)
			this.Label(count, x + width - 3, y + height - 16, { "size": 13, "font": "bold", "align": 1 });
		if (share !== undefined)
			this.Bar({ x, "y": y + height - 5, width, "height": 5 }, share);
		if (hovered)
			this.tip = { button, box };
		if (clicked)
			this.Press(button);
	},

	/** @param {Button} button */
	Press({ reason, onPress })
	{
		if (onPress && reason)
			Alerts.Refuse(reason);
		else if (onPress)
		{
			Sounds.Play("click", 0.6);
			onPress();
		}
	},

	/** @type {(button: Button, size: number) => Widget} */
	ButtonWidget: (button, size) =>
		({ "width": size, "height": size, "draw": ({ x, y }) => Skin.Button({ x, y, "width": size, "height": size }, button) }),

	DrawTip()
	{
		if (!this.tip)
			return;
		const { "button": { name, key, about, cost = {}, seconds, reason }, box } = this.tip;
		const prices = RESOURCES.filter(each => cost[each]).flatMap(each => [this.Icon(each, 20), Widgets.Text(`${cost[each]} `,
			{ "size": 16, "colour": cost[each] > (Match.status?.resources[each] ?? Infinity) ? Theme.error : Theme.text })]);
		const tip = Widgets.Panel({ "padding": 10 }, Widgets.Column({ "gap": 5 },
			Widgets.Row({}, Widgets.Text(name, { "size": 18, "font": "bold", "colour": Theme.accent }),
				key && Widgets.Text(`(${Keys.NameOf(key)})`, { "size": 15, "colour": Theme.dim })),
			prices.length > 0 && Widgets.Row({ "gap": 4 }, ...prices,
				!!seconds && Widgets.Text(`${Math.round(seconds)} s`, { "size": 15, "colour": Theme.dim })),
			about && Widgets.Text(about, { "size": 15, "wrap": 320 }),
			reason && Widgets.Text(capitalise(reason), { "size": 15, "wrap": 320, "colour": Theme.error })));
		const isAbove = box.y > Gui.frame.height / 2;
		tip.draw({ ...tip, "x": clamp(box.x - 10, 4, Gui.frame.width - tip.width - 4),
			"y": isAbove ? Math.min(box.y, Camera.height) - tip.height - 4 : box.y + box.height + 6 });
	}
};
