/* exported Kind */

/** The actor for a template whose own has no pictures: that of the first of these classes that it has. */
const STAND_INS = {
	"Ship": "units/galley", "Siege": "units/catapult", "Cavalry": "units/knight", "Archer": "units/archer", "Monk": "units/monk",
	"Villager": "units/villager", "Trader": "units/trade_cart", "Animal": "gaia/deer", "Unit": "units/swordsman", "Wall": "buildings/wall",
	"Gate": "buildings/gate", "Farm": "buildings/farm", "Tree": "gaia/oak", "Resource": "gaia/stone"
};

/** The same for a building, by its tiles a side. */
const STAND_IN_BUILDINGS = ["tower", "house", "barracks", "market", "wonder"];

/** @type {Record<string, string>} What is played where an actor lacks an animation. All others fall back on standing still. */
const LIKE_ANIMATIONS = { "gather_meat": "gather_forage", "heal": "attack", "convert": "attack", "run": "walk" };

/** How the entities of one template are drawn and picked. */
class Kind
{
	/** Emptied now and then, so that an edited template shows. */
	static known = new Poll(5, () => /** @type {Map<string, Kind>} */ (new Map()));

	/** @param {string} template */
	static Of(template)
	{
		const known = this.known.Get();
		return known.get(template) ?? /** @type {Kind} */ (known.set(template, new Kind(template)).get(template));
	}

	/** @param {string} template */
	constructor(template)
	{
		const { VisualActor, Identity, Footprint, Obstruction } = World.GetTemplate(template) ?? {};
		const shape = Footprint?.Square ?? Obstruction?.Static;
		this.template = template;
		this.name = String(Identity?.Name ?? "");
		this.classes = new Set(String(Identity?.Classes?._string ?? "").split(/\s+/));
		this.isShown = !!VisualActor;
		this.isSelectable = !!Identity;
		this.isBuilding = this.classes.has("Building");

		/** Metres, as is the depth. */
		this.width = Number(shape?.["@width"] ?? 2 * (Footprint?.Circle?.["@radius"] ?? 1));
		this.depth = Number(shape?.["@depth"] ?? this.width);
		this.tiles = clamp(Math.round(Math.min(this.width, this.depth) / 4), 1, 5);

		const standIn = Object.entries(STAND_INS).find(([name]) => this.classes.has(name))?.[1] ??
			(this.isBuilding ? `buildings/${STAND_IN_BUILDINGS[this.tiles - 1]}` : /units\//.test(template) ? STAND_INS.Unit : "flag");

		/** @type {string} */
		this.actor = Sprites.actors[VisualActor?.Actor] ? VisualActor.Actor : standIn;
		this.clips = Sprites.actors[this.actor];
		this.isBody = template.startsWith("body|");
		this.isDead = this.isBody || template.startsWith("carcass|");
		this.isMobile = !this.isDead && !!this.clips.death;
		this.isTree = !!this.clips["idle felled"];
		this.isFlat = this.isDead || /\/(farm|rubble|stump|fish)$/.test(this.actor);
	}

	/** @type {(animation: string, look: string, isLate: boolean) => Clip} */
	ClipFor(animation, look, isLate)
	{
		const { clips } = this;
		if (this.isDead && clips.death)
			return clips.death;
		if (this.actor === "gaia/rubble")
			return clips[look.slice(-1)] ?? clips[2];
		const name = clips[animation] ? animation : clips[LIKE_ANIMATIONS[animation]] ? LIKE_ANIMATIONS[animation] : "idle";
		return look && (isLate && clips[`${look} late`] || clips[`${name} ${look}`] || clips[look]) || isLate && clips["idle late"] || clips[name];
	}
}
