/* exported Sounds */

/** The least time between two playings of one sound, so that a battle is a din and not a roar. */
const SOUND_GAP_SECONDS = 0.11;

/** @type {Record<string, string[]>} The sounds of the world, each with the files that it takes turns among. */
const WORLD_SOUNDS = {
	"melee": ["melee", "melee2", "melee3"],
	...Object.fromEntries("arrow stone impact death collapse chop mine hammer fell convert heal gate splash".split(" ").map(name => [name, [name]]))
};

const Sounds = {
	/** @type {Map<string, number>} */
	"playedAt": new Map(),

	/** @type {(name: string, volume?: number) => void} */
	Play(name, volume = 0.8)
	{
		if (Gui.frame.time - (this.playedAt.get(name) ?? -Infinity) < SOUND_GAP_SECONDS)
			return;
		this.playedAt.set(name, Gui.frame.time);
		Sound.Play(`audio/${name}.wav`, volume);
	},

	/** @type {(name: string, place: Place) => void} It fades toward the edges of the view. */
	PlayAt(name, { x, z })
	{
		const away = Math.hypot(Camera.ScreenX(x, z) / Camera.width - 0.5, Camera.ScreenY(x, z) / Camera.height - 0.5);
		const files = WORLD_SOUNDS[name];
		if (files && away < 0.8)
			this.Play(files[Math.floor(Math.random() * files.length)], clamp(0.8 - away, 0, 0.5) * Math.sqrt(Camera.zoom));
	}
};
