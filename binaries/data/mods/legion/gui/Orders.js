/* exported Orders */

/**
 * @typedef {object} RegimentState
 * @property {number} player
 * @property {string} arm
 * @property {number} standing
 * @property {number} x
 * @property {number} z
 * @property {string} order
 * @property {{ x: number, z: number }} goal
 * @property {{ first: number, count: number }} soldiers
 */

/** What the player has selected, and the orders that follow from the mouse and keys. */
const Orders = {
	/** @type {Map<number, RegimentState>} By entity, as is the next. */
	"regiments": new Map(),

	/** @type {Set<number>} */
	"selected": new Set(),
	"readAt": -Infinity,

	/** The soldier who is being looked at. */
	"inspected": 0,

	/** @type {{ x: number, y: number } | null} */
	"dragFrom": null,

	Read()
	{
		if (Math.abs(World.GetTick() - this.readAt) < 16)
			return;
		this.readAt = World.GetTick();
		this.regiments = new Map(World.Ask("ListRegiments"));
		this.selected = new Set([...this.selected].filter(entity => this.regiments.get(entity)?.standing));
	},

	/** @param {(regiment: RegimentState) => boolean} isWanted */
	Select(isWanted)
	{
		const [seat] = Game.GetSeats();
		if (!Actions.IsHeld("more"))
			this.selected.clear();
		for (const [entity, regiment] of this.regiments)
			if (regiment.player === seat && regiment.standing > 0 && isWanted(regiment))
				this.selected.add(entity);
	},

	/** @param {{ x: number, y: number }} point - Picks the nearest soldier, of either army, and selects its regiment. */
	Pick(point)
	{
		const { x, z } = Camera.ToField(point.x, point.y);
		const reach = Math.max(8 / Camera.scale, 1.2);
		const box = [x - reach, z - reach, x + reach, z + reach].map(metres => metres * METRE);
		const near = World.SurveyPacked({ ...PLACE_FIELDS, box, "reads": PLACE_FIELDS });
		const distances = Array.from(near.entity, (_, i) => Math.hypot(near.x[i] / METRE - x, near.z[i] / METRE - z));
		const nearest = near.entity[distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity))] ?? 0;
		this.inspected = Field3D.isOn && Scene3D.Pick(point.x, point.y) || nearest;
		this.Select(({ soldiers }) => this.inspected >= soldiers.first && this.inspected < soldiers.first + soldiers.count);
	},

	/**
	 * @param {string} type
	 * @param {object} [details]
	 */
	Send(type, details)
	{
		if (this.selected.size > 0)
			Game.Send(Game.GetSeats()[0], { type, "regiments": [...this.selected], ...details });
		this.readAt = World.GetTick() - 14;
	},

	/** @param {boolean} isOverPanel */
	TakeInput(isOverPanel)
	{
		const { mouse } = Gui.frame;
		const pressOf = (/** @type {string} */ action) => Gui.frame.inputs.find(({ name, down }) => down && Actions.InputsOf(action).includes(name));
		const placeOf = (/** @type {string} */ action) => ({ "x": pressOf(action)?.x ?? mouse.x, "y": pressOf(action)?.y ?? mouse.y });
		if (Actions.WasPressed("select") && !isOverPanel)
			this.dragFrom = placeOf("select");
		else if (this.dragFrom && !Actions.IsHeld("select"))
		{
			const from = this.dragFrom;
			/** @type {(at: { x: number, y: number }) => boolean} */
			const isInBox = ({ x, y }) => (x - from.x) * (x - mouse.x) <= 0 && (y - from.y) * (y - mouse.y) <= 0;
			if (Math.hypot(mouse.x - from.x, mouse.y - from.y) < 5)
				this.Pick(from);
			else
				this.Select(({ x, z }) => isInBox(Camera.ToWindow(x, z)));
			this.dragFrom = null;
		}
		if (Actions.WasPressed("all"))
			this.Select(() => true);
		if (Actions.WasPressed("march") && !isOverPanel)
			this.Send("march", Camera.ToField(placeOf("march").x, placeOf("march").y));
		for (const type of ["hold", "advance"])
			if (Actions.WasPressed(type))
				this.Send(type);
	},

	Draw()
	{
		for (const entity of this.selected)
		{
			const regiment = this.regiments.get(entity);
			if (!regiment)
				continue;
			const { x, y } = Camera.ToWindow(regiment.x, regiment.z);
			const goal = Camera.ToWindow(regiment.goal.x, regiment.goal.z);
			if (regiment.order === "march")
				Draw.Line(x, y, goal.x, goal.y, 1.5, "#ffffff70");
			Draw.Rect(x - 5, y - 5, 10, 10, "#000000");
			Draw.Rect(x - 4, y - 4, 8, 8, Theme.warning);
		}
		const { mouse } = Gui.frame;
		if (this.dragFrom)
			Draw.Rect(Math.min(this.dragFrom.x, mouse.x), Math.min(this.dragFrom.y, mouse.y), Math.abs(this.dragFrom.x - mouse.x),
				Math.abs(this.dragFrom.y - mouse.y), "#ffffff30");
	}
};
