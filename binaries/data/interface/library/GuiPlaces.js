/* exported GuiPlaces */

/**
 * @typedef {object} PlaceButton
 * @property {string} label
 * @property {() => void} onPress
 * @property {string} [about] - Shown while the mouse is over it.
 * @property {string} [icon] - The path of an image, or the name of one of the game's own icons.
 * @property {string} [action] - An action that presses it too.
 * @property {() => boolean} [isLit] - Whether what it switches is on.
 *
 * @typedef {object} PlaceStyle
 * @property {boolean} across - Whether things follow each other in a row, and not in a column.
 * @property {number} x - Where they lie in the area, from 0, left, to 1.
 * @property {number} y - From 0, top, to 1.
 * @property {number} gap
 * @property {(content: Widget) => Widget} panel - Puts a frame round a panel's contents.
 * @property {(button: PlaceButton) => Widget} button
 *
 * @typedef {(style: PlaceStyle, frame: Frame) => Child} PlaceBuilder
 * @typedef {{ owner: number, origin: string, widget: Widget }} PlaceItem
 */

/** The named places of a HUD, where add-ons put panels and buttons. Mods use it through `Gui`. */
const GuiPlaces = {
	/** @type {Map<string, (Registration & { build: PlaceBuilder })[]>} By place, in load order. */
	"entries": new Map(),

	/** @type {Map<string, number>} The page that each place shows, when it has more than fits. */
	"pages": new Map(),

	/** @type {Box[]} What the places have drawn since the frame began. */
	"covers": [],

	/** @type {Set<string>} The mouse buttons that went down on a place, and are not up yet. */
	"taken": new Set(),

	/** The frame with all its input. */
	"whole": /** @type {Frame} */ ({}),

	/** @type {(place: string, build: PlaceBuilder) => void} */
	Add(place, build)
	{
		const { host } = GuiAddOns;
		const offered = [Game.description, ...host.addOns].flatMap(({ places }) => Object.keys(places ?? {}));
		if (!offered.includes(place))
			throw new Error(`there is no place "${place}"${host.Suggest(String(place), offered) ||
				(offered.length > 0 ? `; the places are ${offered.join(", ")}` : "; this game's gui/game.json lists none")}`);
		this.entries.set(place, [...this.entries.get(place) ?? [], { ...host.DescribeCaller(), build }].sort((a, b) => a.owner - b.owner));
	},

	/** @type {(widget: any) => Widget} */
	RequireWidget(widget)
	{
		if (typeof widget.draw !== "function" || !(widget.width >= 0 && widget.height >= 0))
			throw new TypeError("a panel's function must return a widget, such as Widgets.Text(text), or nothing");
		return widget;
	},

	/**
	 * @param {Frame} frame
	 * @returns {Frame} Without the clicks and the turns of the wheel that fall on what the places drew in the last frame.
	 */
	Begin(frame)
	{
		const covers = this.covers.splice(0);
		this.whole = frame;
		if (covers.length === 0 && this.taken.size === 0)
			return frame;
		/** @type {(point: { x: number, y: number }) => boolean} */
		const isCovered = ({ x, y }) => covers.some(box => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height);
		const inputs = frame.inputs.filter(input =>
		{
			if (input.down && input.name.startsWith("Mouse ") && isCovered({ ...frame.mouse, ...input }))
				this.taken.add(input.name);
			return !(input.down ? this.taken.has(input.name) : this.taken.delete(input.name));
		});
		// The engine's menus may have had the release.
		this.taken = new Set(frame.held.filter(name => this.taken.has(name)));
		return { ...frame, inputs, "held": frame.held.filter(name => !this.taken.has(name)), "wheel": isCovered(frame.mouse) ? 0 : frame.wheel };
	},

	/** @type {(button: PlaceButton) => Widget} */
	PlainButton({ label, about, icon, action, isLit, onPress })
	{
		const key = action && Actions.LabelOf(action);
		const content = Widgets.Row({ "gap": 5 }, icon?.includes(".") && Widgets.Icon(icon, 18, 18),
			Widgets.Text(label, { "size": 15, "colour": isLit?.() ? Theme.accent : Theme.text }));
		return Widgets.Tooltip([about, key && `(${key})`].filter(Boolean).join(" "), Controls.Button(content, onPress, { "size": 15 }));
	},

	/**
	 * Fills a line, and then the next beside it, until the area is full. An item that is larger than the area is cut down.
	 * @param {PlaceItem[]} items
	 * @param {Box} area
	 * @param {PlaceStyle} style
	 * @returns {{ item: PlaceItem, box: Box }[]} For as many of the first items as fit.
	 */
	Arrange(items, area, style)
	{
		const { across, gap } = style;
		const [along, beside] = across ? /** @type {const} */ (["width", "height"]) : /** @type {const} */ (["height", "width"]);
		const [start, side] = across ? /** @type {const} */ (["x", "y"]) : /** @type {const} */ (["y", "x"]);
		/** @type {{ offset: number, length: number, breadth: number, placed: { item: PlaceItem, box: Box }[] }[]} */
		const lines = [];
		for (const item of items)
		{
			const box = { "x": 0, "y": 0, "width": Math.min(item.widget.width, area.width), "height": Math.min(item.widget.height, area.height) };
			const last = lines.at(-1);
			const line = last && last.length + gap + box[along] <= area[along] ? last :
				{ "offset": last ? last.offset + last.breadth + gap : 0, "length": -gap, "breadth": 0, "placed": [] };
			if (line.offset + box[beside] > area[beside])
				break;
			if (line !== last)
				lines.push(line);
			box[start] = line.length + gap;
			line.length = box[start] + box[along];
			line.breadth = Math.max(line.breadth, box[beside]);
			line.placed.push({ item, box });
		}
		for (const { offset, length, placed } of lines)
			for (const { box } of placed)
			{
				box[start] += area[start] + style[start] * (area[along] - length);
				box[side] = area[side] + (style[side] > 0.5 ? area[beside] - offset - box[beside] : offset);
			}
		return lines.flatMap(({ placed }) => placed);
	},

	/**
	 * If not everything fits, the place has pages, and a button that turns them.
	 * @param {string} place
	 * @param {PlaceItem[]} items
	 * @param {Box} area
	 * @param {PlaceStyle} style
	 * @returns {{ item: PlaceItem, box: Box }[]}
	 */
	ArrangePage(place, items, area, style)
	{
		const all = this.Arrange(items, area, style);
		if (all.length === items.length)
			return all;
		const turned = this.pages.get(place) ?? 0;
		const makeTurner = (/** @type {string} */ label) =>
			style.button({ label, "about": "Shows the next page.", "onPress": () => this.pages.set(place, turned + 1) });
		// The button comes first, with room for any label, so that it stays under the mouse.
		const [start, along] = style.across ? /** @type {const} */ (["x", "width"]) : /** @type {const} */ (["y", "height"]);
		const { width, height } = makeTurner("00/00");
		const room = { width, height }[along] + style.gap;
		const rest = { ...area, [start]: area[start] + room, [along]: Math.max(0, area[along] - room) };
		const pages = [];
		for (let done = 0; done < items.length; done += pages[pages.length - 1].length)
			pages.push(this.Arrange(items.slice(done), rest, { ...style, [start]: 0 }));
		const page = turned % pages.length;
		const turner = { "owner": -1, "origin": "", "widget": { ...makeTurner(`${page + 1}/${pages.length}`), width, height } };
		return [...this.Arrange([turner], area, { ...style, [start]: 0 }), ...pages[page]];
	},

	/** @type {(place: string, area: Box, style?: Partial<PlaceStyle>) => Box[]} */
	Show(place, area, given)
	{
		const entries = this.entries.get(place);
		if (!entries || !(area.width > 0 && area.height > 0))
			return [];
		/** @type {PlaceStyle} */
		const style = {
			"across": false, "x": 0, "y": 0, "gap": 6,
			"panel": content => Widgets.Panel({ "padding": 10 }, content), "button": this.PlainButton, ...given
		};
		const outer = Gui.frame;
		// A game hides the mouse from what lies under a dialog, and the clicks there are then the dialog's.
		const hasMouse = outer.mouse.x === this.whole.mouse.x && outer.mouse.y === this.whole.mouse.y;
		Gui.frame = hasMouse ? this.whole : outer;
		try
		{
			/** @type {PlaceItem[]} */
			const items = [];
			for (const { owner, origin, build } of entries)
				GuiAddOns.host.Run(owner, origin, () =>
				{
					const widget = build(style, Gui.frame);
					if (widget)
						items.push({ owner, origin, widget });
				});
			const placed = this.ArrangePage(place, items, area, style);
			for (const { item, box } of placed)
			{
				Draw.Clip(box.x, box.y, box.width, box.height);
				GuiAddOns.host.Run(item.owner, item.origin, () => item.widget.draw({ ...box }));
				Draw.Unclip();
			}
			const boxes = placed.map(({ box }) => box);
			if (hasMouse)
				this.covers.push(...boxes);
			return boxes;
		}
		finally
		{
			Gui.frame = outer;
		}
	}
};
