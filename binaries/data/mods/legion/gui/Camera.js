/* exported Camera, METRE, getBattle */

/** Packed places count in this share of a metre. */
const METRE = 1024;

/** @returns {{ width: number, height: number, winner: number | null, armies: { raised: number, standing: number }[] }} */
function getBattle()
{
	return World.Get(1, "Battle")?.state;
}

/** The view from above. It eases toward the zoom that is wanted, around the point under the mouse. `Field3D` can take its place. */
const Camera = {
	/** The middle of the window, in metres. */
	"x": 0,
	"z": 0,

	/** Window units to a metre; 0 until the field is known. */
	"scale": 0,
	"wanted": 0,
	"pivot": { "x": 0, "y": 0 },
	"mouse": { "x": 0, "y": 0 },

	/** @type {(x: number, y: number) => { x: number, z: number }} */
	"ToField": (x, y) => Field3D.isOn ? Field3D.ToField(x, y) : ({
		"x": Camera.x + (x - Gui.frame.width / 2) / Camera.scale, "z": Camera.z + (y - Gui.frame.height / 2) / Camera.scale
	}),

	/** @type {(x: number, z: number) => { x: number, y: number }} */
	"ToWindow": (x, z) => Field3D.isOn ? Field3D.ToWindow(x, z) : ({
		"x": Gui.frame.width / 2 + (x - Camera.x) * Camera.scale, "y": Gui.frame.height / 2 + (z - Camera.z) * Camera.scale
	}),

	/**
	 * @param {number} margin - Window units.
	 * @returns {number[]} What the window shows, in packed places.
	 */
	GetBox(margin)
	{
		const from = this.ToField(-margin, -margin);
		const to = this.ToField(Gui.frame.width + margin, Gui.frame.height + margin);
		return [from.x, from.z, to.x, to.z].map(metres => metres * METRE);
	},

	/** @param {{ width: number, height: number }} field */
	Update(field)
	{
		const { width, height, seconds, wheel, mouse } = Gui.frame;
		const whole = Math.min(width / field.width, (height - 120) / field.height);
		const held = (/** @type {string} */ action) => Number(Actions.IsHeld(action));
		if (this.scale === 0 || Actions.WasPressed("overview"))
			Object.assign(this, { "x": field.width / 2, "z": field.height / 2, "scale": whole, "wanted": whole });
		const turn = 0.35 * wheel + 3 * seconds * (held("zoomIn") - held("zoomOut"));
		if (turn !== 0)
			this.pivot = wheel === 0 ? { "x": width / 2, "y": height / 2 } : mouse;
		this.wanted = Math.min(Math.max(this.wanted * Math.exp(turn), 0.8 * whole), 70);

		const before = this.ToField(this.pivot.x, this.pivot.y);
		const ratio = this.wanted / this.scale;
		this.scale = Math.abs(ratio - 1) < 0.002 ? this.wanted : this.scale * ratio ** Math.min(10 * seconds, 1);
		const after = this.ToField(this.pivot.x, this.pivot.y);
		const across = 700 * seconds * (held("right") - held("left")) + held("drag") * (this.mouse.x - mouse.x);
		const down = 700 * seconds * (held("down") - held("up")) + held("drag") * (this.mouse.y - mouse.y);
		this.x = Math.min(Math.max(this.x + (before.x - after.x) + across / this.scale, 0), field.width);
		this.z = Math.min(Math.max(this.z + (before.z - after.z) + down / this.scale, 0), field.height);
		this.mouse = mouse;
	}
};
