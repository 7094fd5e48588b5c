/* exported Thing */

const BODY_SECONDS = 20;

/** One entity as it is drawn in this frame. */
class Thing
{
	/**
	 * @param {number} id
	 * @param {Kind} kind
	 * @param {number} owner
	 * @param {number} x
	 * @param {number} z
	 * @param {number} angle
	 * @param {string} look
	 */
	constructor(id, kind, owner, x, z, angle, look, animation = "idle", age = 0)
	{
		this.id = id;
		this.kind = kind;
		this.owner = owner;
		this.x = x;
		this.z = z;
		this.look = look;
		this.isTurned = Math.abs(Math.sin(angle)) > 0.7;
		this.screenX = Camera.ScreenX(x, z);
		this.screenY = Camera.ScreenY(x, z);
		// Trees stand on a grid, which should not show.
		if (kind.isTree)
		{
			this.screenX += (scatter(Math.round(z), Math.round(x)) - 0.5) * 26 * Camera.zoom;
			this.screenY += (scatter(Math.round(x), -Math.round(z)) - 0.5) * 12 * Camera.zoom;
		}

		/** Of a foundation; otherwise -1. */
		this.stage = kind.isBuilding && look.startsWith("build") ? Number(look[5]) : -1;
		this.isFlat = kind.isFlat || this.stage === 0 || look === "felled";
		this.light = kind.isMobile ? 1 : Fog.LightAt(x, z);
		this.opacity = kind.isBody ? clamp((BODY_SECONDS - age) / 4) : 1;
		this.clip = kind.ClipFor(animation, this.stage > 0 && kind.isFlat ? "spent" : look, kind.isBuilding && Match.facts.players[owner]?.age > 2);
		this.frame = Sprites.FrameOf(this.clip, angle, this.ShareOfClip(animation, age));
	}

	/** @type {(animation: string, age: number) => number} */
	ShareOfClip(animation, age)
	{
		const { seconds } = this.clip;
		if (this.kind.actor === "buildings/gate")
			return this.isTurned ? 0.5 : 0;
		// By place, so that a building looks the same in the preview, when built and when remembered.
		if (seconds === 0)
			return scatter(Math.round(this.x), Math.round(this.z));
		if (this.kind.isDead)
			return age / seconds;
		// A blow lands at the middle of its clip, 0.3 s after it begins. Then the unit stands ready.
		if (animation === "attack")
			return age < 0.3 ? age / 0.6 : age < 0.3 + seconds / 2 ? 0.5 + (age - 0.3) / seconds : 0;
		return ((this.kind.isMobile ? age : this.light < 0.7 ? 0 : Match.time) / seconds + scatter(this.id)) % 1;
	}

	/** Units of the window from its foot to its top. */
	get height()
	{
		return -(this.stage === 0 ? -20 : this.kind.isMobile ? Math.max(this.frame[5], -90) : this.frame[5]) * Camera.zoom;
	}

	/** Units of the window. Shadows fall to the right, so the left edge gives the width of the thing itself. */
	get halfWidth()
	{
		const { isBuilding, width, depth } = this.kind;
		return (isBuilding ? (width + depth) / 2 * ACROSS : Math.max(12, -0.8 * this.frame[4])) * Camera.zoom;
	}

	/** @type {(x: number, y: number) => boolean} */
	Covers(x, y)
	{
		const across = Math.abs(x - this.screenX), down = y - this.screenY, { halfWidth } = this;
		if (across > halfWidth)
			return false;
		if (!this.kind.isBuilding)
			return down < halfWidth / 2 && down > -Math.max(this.height, halfWidth / 2);
		const edge = (halfWidth - across) / 2;
		return down < edge && down > -(this.isFlat ? edge : Math.max(edge, this.height - across * 0.8));
	}

	/** @type {(actor: string) => void} One of the pictures that come in a size for each footprint. A gate takes three. */
	PutPlot(actor)
	{
		const { tiles, width, depth } = this.kind;
		const { sheet, frames } = Sprites.actors[actor][tiles];
		const reach = Math.abs(width - depth) / 2;
		for (let along = -reach; along <= reach; along += 4)
			Sprites.Put(sheet, frames[0], this.screenX + (this.isTurned ? -along : along) * ACROSS * Camera.zoom,
				this.screenY + along * DOWN * Camera.zoom, Camera.zoom, shaded(WHITE, this.light), shaded(Match.colours[this.owner], this.light));
	}

	/** @type {(tint?: number) => void} */
	Put(tint = faded(shaded(WHITE, this.light), this.opacity))
	{
		const { frame, stage } = this;
		if (stage === 0)
			return;
		const team = faded(shaded(Match.colours[this.owner] ?? WHITE, this.light), (tint >>> 24) / 255);
		Sprites.Put(this.clip.sheet, frame, this.screenX, this.screenY, Camera.zoom, tint, team);
		if (stage > 0 && !this.kind.isFlat)
			this.PutPlot("scaffold");
	}
}
