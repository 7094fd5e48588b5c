/* exported Widgets */

/** @typedef {Widget | false | null | undefined | ""} Child - All but a widget is left out. */

/** Layout, text and pictures. Controls.js has the widgets that take input. */
const Widgets = {
	/**
	 * @param {{ gap?: number, align?: number, width?: number }} style - `align` runs from 0, left, to 1. Without it,
	 *   children are stretched.
	 * @param {Child[]} all
	 * @returns {Widget}
	 */
	Column({ gap = 10, align, width = 0 }, ...all)
	{
		const children = all.filter(child => !!child);
		return {
			"width": Math.max(width, ...children.map(child => child.width)),
			"height": Math.max(0, children.reduce((sum, child) => sum + child.height + gap, -gap)),
			draw(box)
			{
				let { y } = box;
				for (const child of children)
				{
					const own = align === undefined ? box.width : child.width;
					const share = Ui.isMirrored ? 1 - (align ?? 0) : align ?? 0;
					child.draw({ "x": box.x + (box.width - own) * share, y, "width": own, "height": child.height });
					y += child.height + gap;
				}
			}
		};
	},

	/**
	 * @param {{ gap?: number, grow?: number, align?: number }} style - The child at the index `grow` takes the width that is left
	 *   over. `align` runs from 0, top, to 1.
	 * @param {Child[]} all
	 * @returns {Widget}
	 */
	Row({ gap = 10, grow = -1, align = 0.5 }, ...all)
	{
		const children = all.filter(child => !!child);
		const width = Math.max(0, children.reduce((sum, child) => sum + child.width + gap, -gap));
		return {
			width,
			"height": Math.max(0, ...children.map(child => child.height)),
			draw(box)
			{
				let passed = 0;
				children.forEach((child, index) =>
				{
					const own = child.width + (index === grow ? box.width - width : 0);
					const x = box.x + (Ui.isMirrored ? box.width - passed - own : passed);
					child.draw({ x, "y": box.y + (box.height - child.height) * align, "width": own, "height": child.height });
					passed += own + gap;
				});
			}
		};
	},

	/**
	 * @param {{ padding?: number, colour?: string, edge?: string }} style
	 * @param {Widget} child
	 * @returns {Widget}
	 */
	Panel({ padding = 24, colour = Theme.panel, edge = Theme.edge }, child)
	{
		return {
			"width": child.width + 2 * padding,
			"height": child.height + 2 * padding,
			draw({ x, y, width, height })
			{
				Draw.Rect(x, y, width, height, colour);
				Draw.Rect(x, y, width, 2, edge);
				child.draw({ "x": x + padding, "y": y + padding, "width": width - 2 * padding, "height": height - 2 * padding });
			}
		};
	},

	/**
	 * @param {string | number} text
	 * @param {TextStyle & { wrap?: number, align?: number }} [style] - `wrap` is the widest that a line may be.
	 * @returns {Widget}
	 */
	Text(text, { wrap = Infinity, align, ...own } = {})
	{
		const style = { "size": 20, "colour": Theme.text, ...own };
		const whole = String(text);
		const lines = wrap === Infinity && !whole.includes("\n") ?
			[{ "text": whole, "width": Draw.MeasureText(whole, style), "direction": style.direction }] :
			Draw.WrapText(whole, Math.min(wrap, 1e6), style);
		const widest = Math.max(...lines.map(line => line.width));
		const step = style.size * 1.2;
		return {
			"width": widest,
			"height": lines.length * step,
			"draw": ({ x, y, width }) => lines.forEach((line, i) =>
			{
				// With no `align`, the lines begin together at the side from which they are read.
				const left = align !== undefined ? (width - line.width) * (Ui.isMirrored ? 1 - align : align) :
					(Ui.isMirrored ? width - widest : 0) + (line.direction === "rtl" ? widest - line.width : 0);
				Draw.Text(line.text, x + left, y + i * step, line.direction ? { ...style, "direction": line.direction } : style);
			})
		};
	},

	/**
	 * @param {string} path
	 * @param {number} width
	 * @param {number} height
	 * @param {ImageStyle} [style]
	 * @returns {Widget}
	 */
	Icon(path, width, height, style)
	{
		return { width, height, "draw": ({ x, y }) => Draw.Image(path, x, y, width, height, style) };
	},

	/**
	 * @param {number} width
	 * @param {number} height
	 * @returns {Widget}
	 */
	Space(width, height)
	{
		return { width, height, "draw": () => undefined };
	},

	/**
	 * @param {string} text - Shown while the mouse is over the child.
	 * @param {Widget} child
	 * @returns {Widget}
	 */
	Tooltip(text, child)
	{
		return {
			...child,
			draw(box)
			{
				if (Ui.IsHovered(box))
					Ui.tooltip = text;
				child.draw(box);
			}
		};
	}
};
