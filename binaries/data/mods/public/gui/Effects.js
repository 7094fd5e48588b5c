/* exported Effects */

/** Fire, dust and missiles. */
const Effects = {
	/** @type {(Place & { began: number, size: number, colour: number })[]} */
	"clouds": [],

	/** @type {(place: Place, size: number, colour: string) => void} */
	RaiseCloud({ x, z }, size, colour)
	{
		this.clouds.push({ x, z, size, "colour": packColour(colour), "began": Match.time });
	},

	/** @param {Thing} building */
	Burn({ id, screenX, screenY, halfWidth, height, kind })
	{
		const { zoom } = Camera;
		for (let fire = 0; fire < kind.tiles; ++fire)
		{
			const x = screenX + ((fire + scatter(id, fire)) / kind.tiles - 0.5) * halfWidth;
			const y = screenY - (0.2 + 0.3 * scatter(fire, id)) * height;
			for (let puff = 0; puff < 5; ++puff)
			{
				const age = (Match.time / 3 + puff / 5 + scatter(id + fire)) % 1;
				Sprites.PutEffect("puff", x + 34 * age * age * zoom, y - (16 + 80 * age) * zoom, (0.5 + age) * zoom,
					faded(0xFF303438, 0.7 * (1 - age)));
			}
			Sprites.PutEffect("fire", x, y - 10 * zoom, zoom, WHITE, (Match.time / 0.6 + fire * 0.37) % 1);
		}
	},

	/** @param {Missile} missile */
	DrawMissile({ kind, x0, y0, z0, x1, y1, z1, launched, lands })
	{
		const length = Math.max(Math.hypot(x1 - x0, z1 - z0), 1);
		const arc = length * (kind === "stone" ? 1.1 : kind === "bolt" ? 0.15 : 0.55);
		const now = clamp((Match.time * 1000 - launched) / (lands - launched));
		const [head, tail] = [now, now - (kind === "javelin" ? 2 : kind === "axe" ? 0.6 : 1.4) / length].map(share =>
		{
			const [x, z] = [x0 + (x1 - x0) * share, z0 + (z1 - z0) * share];
			return { x, z, "left": Camera.ScreenX(x, z), "top": Camera.ScreenY(x, z, y0 + (y1 - y0) * share + arc * share * (1 - share)) };
		});
		if (head.left < 0 || head.left > Camera.width || head.top < 0 || head.top > Camera.height || !Fog.Shows(head.x, head.z))
			return;
		const { zoom } = Camera;
		if (kind === "stone")
		{
			Draw.Circle(head.left, Camera.ScreenY(head.x, head.z), 4 * zoom, "#00000040");
			Draw.Circle(head.left, head.top, 6 * zoom, "#56524c");
			Draw.Circle(head.left - zoom, head.top - zoom, 4.2 * zoom, "#b4b0a8");
			return;
		}
		if (kind === "pebble")
		{
			Draw.Circle(head.left, head.top, Math.max(1.2, 2 * zoom), "#56524c");
			return;
		}
		Draw.Line(tail.left, tail.top, head.left, head.top, Math.max(1.2, (kind === "axe" ? 4 : 1.8) * zoom), kind === "axe" ? "#c4ccd6" : "#3a2814");
		Draw.Rect(tail.left - 1, tail.top - 1, 2, 2, "#f4f0e0");
	},

	Draw()
	{
		this.clouds = this.clouds.filter(({ began }) => Match.time >= began && Match.time - began < 1.6);
		for (const { x, z, began, size, colour } of this.clouds)
		{
			const age = (Match.time - began) / 1.6, spread = size * Camera.zoom * (6 + 16 * Math.sqrt(age));
			for (let puff = 0; puff < 7; ++puff)
				Sprites.PutEffect("puff", Camera.ScreenX(x, z) + spread * Math.sin(puff * 2.4) * puff / 6,
					Camera.ScreenY(x, z) + spread * (Math.cos(puff * 2.4) * puff / 12 - age * 0.6), spread / 26, faded(colour, 0.8 * (1 - age)));
		}
		Batch.Flush();
		World.Ask("GetMissiles").forEach((/** @type {Missile} */ missile) => this.DrawMissile(missile));
	}
};
