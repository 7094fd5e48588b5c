/* exported Controls */

/** The widgets that take input, from the mouse and, in a keyboard menu, from keys and controllers. */
const Controls = {
	/**
	 * @param {string | Widget} label
	 * @param {() => void} onPress
	 * @param {{ size?: number, width?: number }} [style]
	 * @returns {Widget}
	 */
	Button(label, onPress, { size = 22, width = 0 } = {})
	{
		const content = typeof label === "string" ? Widgets.Text(label, { size, "align": 0.5 }) : label;
		const padding = size * 0.35;
		return {
			"width": Math.max(width, content.width + 4 * padding),
			"height": content.height + 2 * padding,
			draw(box)
			{
				const { focused, hovered, clicked } = Ui.AddControl(box);
				drawControl(box, Ui.keyboard ? focused : hovered);
				content.draw({ "x": box.x + 2 * padding, "y": box.y + padding, "width": box.width - 4 * padding, "height": content.height });
				if (clicked || focused && Ui.keyboard && Ui.Take("accept"))
					onPress();
			}
		};
	},

	/**
	 * @param {number} share - From 0 to 1.
	 * @param {{ width?: number, height?: number, colour?: string, onChange?: (share: number) => void }} [style] - With
	 *   `onChange` it is a slider.
	 * @returns {Widget}
	 */
	Bar(share, { width = 200, height = 14, colour = Theme.accent, onChange } = {})
	{
		const clamp = (/** @type {number} */ value) => Math.min(Math.max(value, 0), 1);
		return {
			width,
			height,
			draw(box)
			{
				Draw.Rect(box.x, box.y, box.width, height, Theme.control);
				Draw.Rect(box.x, box.y, box.width * clamp(share), height, colour);
				if (!onChange)
					return;
				const { focused, hovered, clicked } = Ui.AddControl({ ...box, "y": box.y - 6, "height": height + 12 });
				const drag = Ui.Remember(`drag ${Ui.controls}`, { "held": false });
				drag.held = clicked || drag.held && Gui.frame.held.includes("Mouse Left");
				Draw.Rect(box.x + box.width * clamp(share) - 4, box.y - 5, 8, height + 10, focused || hovered ? Theme.text : Theme.dim);
				const nudge = focused && Ui.keyboard ? Number(Ui.Take("right")) - Number(Ui.Take("left")) : 0;
				if (clicked || drag.held && Ui.mouseMoved)
					onChange(clamp((Gui.frame.mouse.x - box.x) / box.width));
				else if (nudge)
					onChange(clamp(share + nudge / 10));
			}
		};
	},

	/**
	 * @template T
	 * @param {string} id - It tells this list from the others on the screen.
	 * @param {T[]} items
	 * @param {{ show: (item: T) => Widget, onChoose?: (item: T) => void, rows?: number, rowHeight?: number, width?: number }} style
	 * @returns {Widget}
	 */
	List(id, items, { show, onChoose, rows = 8, rowHeight = 38, width = 520 })
	{
		return {
			width,
			"height": rows * rowHeight,
			draw(box)
			{
				const { focused, hovered, clicked } = Ui.AddControl(box);
				const place = Ui.Remember(id, { "selected": 0, "top": 0 });
				const hasKeys = focused && Ui.keyboard;
				const step = Number(hasKeys && place.selected < items.length - 1 && Ui.Take("down")) -
					Number(hasKeys && place.selected > 0 && Ui.Take("up"));
				place.selected += step;
				if (step)
					place.top = Math.min(Math.max(place.top, place.selected - rows + 1), place.selected);
				place.top = Math.max(0, Math.min(place.top - (hovered ? Gui.frame.wheel : 0), items.length - rows));
				const pointed = place.top + Math.floor((Gui.frame.mouse.y - box.y) / rowHeight);
				if (hovered && pointed < items.length && (clicked || Ui.mouseMoved))
					place.selected = pointed;

				Draw.Clip(box.x, box.y, box.width, box.height);
				items.slice(place.top, place.top + rows).forEach((item, row) =>
				{
					const y = box.y + row * rowHeight;
					const content = show(item);
					const rowBox = { ...box, y, "width": box.width - (items.length > rows ? 10 : 0), "height": rowHeight - 4 };
					drawControl(rowBox, focused && place.top + row === place.selected);
					content.draw({ ...content, "x": box.x + 12, "y": y + (rowHeight - 4 - content.height) / 2, "width": box.width - 34 });
				});
				Draw.Unclip();
				if (items.length > rows)
					Draw.Rect(box.x + box.width - 5, box.y + box.height * place.top / items.length, 5, box.height * rows / items.length, Theme.dim);
				if (place.selected < items.length && (clicked && pointed === place.selected || hasKeys && Ui.Take("accept")))
					onChoose?.(items[place.selected]);
			}
		};
	},

	/**
	 * A line of text to edit. It takes the keyboard while it has the focus.
	 * @param {string} text
	 * @param {(text: string) => void} onChange
	 * @param {{ hint?: string, width?: number, longest?: number, secret?: boolean, onSubmit?: () => void }} [style]
	 * @returns {Widget}
	 */
	Field(text, onChange, { hint = "", width = 300, longest = 60, secret = false, onSubmit } = {})
	{
		return {
			width,
			"height": 38,
			draw(box)
			{
				const { focused, hovered, clicked } = Ui.AddControl(box);
				const editor = Ui.Remember(`field ${Ui.controls}`, new UiTextEditor());
				const hasKeys = focused && !Ui.used.has("text");
				editor.Follow(text, secret, focused);
				if (hasKeys)
				{
					editor.Point(box, clicked);
					Gui.frame.edits.forEach(edit => editor.Apply(edit, longest));
				}
				drawControl(box, focused);
				editor.Draw(box, hint, focused);
				if (!hasKeys)
					return;
				Ui.wasTyping = true;
				Ui.caretKeys = editor.ListCaretKeys();
				if (editor.text !== text)
					onChange(editor.text);
				const submitted = !Gui.frame.composition.text && Ui.Take("accept");
				if (submitted)
					onSubmit?.();
				if (!Ui.keyboard && (submitted || !hovered && !editor.isDragging && Gui.frame.held.includes("Mouse Left")))
					Ui.focus = -1;
			}
		};
	}
};

/**
 * @param {Box} box
 * @param {boolean} lit
 */
function drawControl({ x, y, width, height }, lit)
{
	Draw.Rect(x, y, width, height, lit ? Theme.focus : Theme.control);
	if (lit)
		Draw.Rect(Ui.isMirrored ? x + width - 4 : x, y, 4, height, Theme.accent);
}
