/* exported MapOrders */

/** Selects entities on a `MapView`, and sends basic commands to those that have a UnitAI. */
class MapOrders
{
	/** @type {Set<number>} */
	selected = new Set();

	/** @type {{ x: number, y: number } | null} Where the left button went down. */
	anchor = null;

	/** @param {MapView} view */
	constructor(view)
	{
		this.view = view;
	}

	/**
	 * @param {{ x: number, y: number }} point
	 * @returns {number} The row of the survey that is nearest to it, or -1.
	 */
	Pick(point)
	{
		const { seen, scale } = this.view;
		const { x, z } = this.view.Unproject(point);
		let [best, least] = [-1, 5 / scale];
		for (let i = 0; seen && i < seen.count; ++i)
		{
			const look = this.view.LookOf(seen.names[seen.template[i]]);
			const gap = look ? Math.hypot(seen.x[i] - x, seen.z[i] - z) - (look.walks ? 0 : Math.min(look.width, look.depth) / 2) : Infinity;
			if (gap < least && seen.entity[i] < 1 << 29)
				[best, least] = [i, gap];
		}
		return best;
	}

	/**
	 * A click takes any one entity; a box takes this seat's units.
	 * @param {{ x: number, y: number }} from
	 * @param {{ x: number, y: number }} to
	 */
	Select(from, to)
	{
		const { seen } = this.view;
		const [a, b] = [this.view.Unproject(from), this.view.Unproject(to)];
		const picked = this.Pick(to);
		const isClick = Math.hypot(to.x - from.x, to.y - from.y) < 5;
		this.selected = new Set(seen?.entity.filter((_, i) => isClick ? i === picked : seen.owner[i] === (Game.GetSeats()[0] ?? seen.owner[i]) &&
			this.view.LookOf(seen.names[seen.template[i]])?.walks &&
			(seen.x[i] - a.x) * (seen.x[i] - b.x) <= 0 && (seen.z[i] - a.z) * (seen.z[i] - b.z) <= 0));
	}

	/**
	 * @param {{ x: number, y: number }} point
	 * @param {string[]} held
	 */
	Order(point, held)
	{
		const { seen } = this.view;
		const [seat] = Game.GetSeats();
		const entities = [...seen?.entity.filter((entity, i) =>
			this.selected.has(entity) && seen.owner[i] === seat && World.GetTemplate(seen.names[seen.template[i]]).UnitAI) ?? []];
		if (!seen || entities.length === 0)
			return;
		const row = this.Pick(point);
		const target = row < 0 ? {} : World.GetTemplate(seen.names[seen.template[row]]);
		const isOwn = seen.owner[row] === seat;
		const type = target.Foundation && isOwn ? "repair" : target.ResourceSupply ? "gather" : target.Health && !isOwn ? "attack" :
			target.Repairable && isOwn ? "repair" : held.includes("Left Ctrl") ? "attack-walk" : "walk";
		const goal = type.endsWith("walk") ? { ...this.view.Unproject(point), "targetClasses": { "attack": ["Unit"] } } :
			{ "target": seen.entity[row] };
		Game.Send(seat, { type, entities, ...goal, "queued": held.includes("Left Shift"), "allowCapture": false, "autocontinue": true });
	}

	/** @param {Frame} frame */
	Run({ inputs, mouse, held })
	{
		for (const { name, down, x = mouse.x, y = mouse.y } of inputs)
			if (name === "Mouse Right" && down)
				this.Order({ x, y }, held);
			else if (name === "Mouse Left")
			{
				if (!down && this.anchor)
					this.Select(this.anchor, { x, y });
				this.anchor = down ? { x, y } : null;
			}
		if (this.anchor)
			Draw.Rect(Math.min(this.anchor.x, mouse.x), Math.min(this.anchor.y, mouse.y), Math.abs(mouse.x - this.anchor.x),
				Math.abs(mouse.y - this.anchor.y), "#ffffff40");
		const { seen } = this.view;
		const first = seen?.entity.findIndex(entity => this.selected.has(entity)) ?? -1;
		if (!seen || first < 0)
			return;
		const [name, doing] = [seen.template, seen.animation].map(column => seen.names[column[first]]);
		const text = `${name} (entity ${seen.entity[first]}, player ${seen.owner[first]}): ${doing}`;
		const more = this.selected.size > 1 ? `, and ${this.selected.size - 1} more` : "";
		Ui.Show(Widgets.Panel({ "padding": 6 }, Widgets.Text(text + more, { "size": 15 })), { "x": 0, "y": 0, "margin": 6 });
	}
}
