/* exported Pointer */

const DRAG_UNITS = 6;

/** @type {Record<string, string>} What shows by the pointer, for what a right click would do. */
const ACTION_ICONS = {
	"attack": "sword", "gather": "basket", "return": "basket", "repair": "hammer", "garrison": "enter", "heal": "heart", "convert": "cross",
	"take-relic": "relic", "store-relic": "relic", "trade": "coin", "rally": "flag", "unload-at": "leave"
};

/** The mouse on the map. */
const Pointer = {
	"hovered": /** @type {Thing | undefined} */ (undefined),

	/** Where a drag began, in the zoomed picture, so that it holds while the view scrolls. */
	"anchor": /** @type {{ x: number, y: number } | undefined} */ (undefined),
	"lastClick": { "id": 0, "at": 0 },

	"action": new Poll(0.3, /** @returns {string} */ () => World.Ask("GetAction", Match.seat, Selection.Ids(), Pointer.hovered?.id)),

	/** @param {Frame} frame */
	Run({ mouse, held })
	{
		this.hovered = Skin.isUnderMouse ? undefined : Scene.Pick(mouse);
		const [left, right] = ["Left", "Right"].map(Keys.Pressed).map(press => press && !Skin.Covers(press) ? press : undefined);
		if (right && Aim.current)
			Aim.Cancel();
		else if (right)
			this.Order(right);
		if (left && Aim.current)
			Aim.Finish(Aim.current.press(Camera.GroundAt(left), Scene.Pick(left)));
		else if (left)
			this.anchor = { "x": left.x + Camera.left, "y": left.y + Camera.top };
		if (held.includes("Mouse Left"))
			return;
		Aim.Finish(Aim.current?.release?.(Camera.GroundAt(mouse)));
		const box = this.Box();
		if (box)
			this.SelectBox(box);
		else if (this.anchor)
			this.SelectAt(mouse);
		this.anchor = undefined;
	},

	/** @param {{ x: number, y: number }} point */
	Order(point)
	{
		// The player's own workers crowd round a mine or a foundation, and must not take the click that is meant for it.
		const target = Scene.Pick(point, ({ id, kind, owner }) =>
			kind.isMobile && owner === Match.seat && ["walk", "rally"].includes(World.Ask("GetAction", Match.seat, Selection.Ids(), id)));
		Orders.GiveAt(Keys.Holds("Alt") && target ? "garrison" : "smart", Camera.GroundAt(point), target?.id);
	},

	/** @returns {Box | undefined} */
	Box()
	{
		if (!this.anchor)
			return undefined;
		const { mouse } = Gui.frame;
		const [x, y] = [this.anchor.x - Camera.left, this.anchor.y - Camera.top];
		const box = { "x": Math.min(x, mouse.x), "y": Math.min(y, mouse.y), "width": Math.abs(x - mouse.x), "height": Math.abs(y - mouse.y) };
		return Math.max(box.width, box.height) > DRAG_UNITS ? box : undefined;
	},

	/** @type {(box: Box) => Thing[]} */
	OwnIn: ({ x, y, width, height }) => Scene.things.filter(thing => thing.owner === Match.Subject() && thing.owner > 0 && thing.kind.isSelectable &&
		thing.screenX > x - 6 && thing.screenX < x + width + 6 && thing.screenY > y && thing.screenY - thing.height / 2 < y + height),

	/** @param {Box} box - It takes people before livestock, and livestock before buildings. */
	SelectBox(box)
	{
		const own = this.OwnIn(box);
		const mobile = own.filter(({ kind }) => kind.isMobile);
		const people = mobile.filter(({ kind }) => !kind.classes.has("Animal"));
		Selection.ChooseThings([people, mobile].find(things => things.length > 0) ?? own, Keys.Holds("Shift"));
	},

	/** @param {{ x: number, y: number }} point */
	SelectAt(point)
	{
		const thing = Scene.Pick(point);
		const isDouble = thing?.id === this.lastClick.id && Gui.frame.time - this.lastClick.at < DOUBLE_PRESS_SECONDS || Keys.Holds("Ctrl");
		this.lastClick = { "id": thing?.id ?? 0, "at": Gui.frame.time };
		const alike = isDouble && thing && thing.owner === Match.Subject() ?
			this.OwnIn({ "x": 0, "y": 0, "width": Camera.width, "height": Camera.height }).filter(({ kind }) =>
				kind.template === thing.kind.template) : [];
		Selection.ChooseThings(alike.length > 0 ? alike : thing ? [thing] : [], Keys.Holds("Shift"));
	},

	/** @param {Frame} frame */
	Draw({ mouse })
	{
		const box = this.Box();
		if (box)
		{
			Draw.Rect(box.x, box.y, box.width, box.height, "#ffffff18");
			Skin.Border(box, "#ffffff");
		}
		if (Skin.isUnderMouse || box)
			return;
		Aim.current?.preview?.(Camera.GroundAt(mouse));
		const action = this.hovered && Selection.IsOwn() ? this.action.Get(`${this.hovered.id} ${Selection.key}`) : "";
		const tool = action === "gather" && (this.hovered?.kind.isTree ? "axe" : /gold|stone/.test(this.hovered?.kind.actor ?? "") && "pick");
		const icon = Aim.current?.icon ?? (tool || ACTION_ICONS[action]);
		if (icon)
			Sprites.DrawIcon(icon, mouse.x + 12, mouse.y + 10, 28);
		if (Aim.current)
		{
			const hint = Widgets.Panel({ "padding": 6 }, Widgets.Text(Aim.current.hint, { "size": 16 }));
			hint.draw({ ...hint, "x": (Camera.width - hint.width) / 2, "y": Camera.height - 76 });
		}
	}
};
