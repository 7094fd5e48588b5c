/* exported Field, PLAYER_COLOURS */

const PLAYER_COLOURS = ["#ffffff", "#5ee6d0", "#ffb45c", "#c792ff", "#8fe36b", "#ff8fc0", "#6fb6ff", "#f2ef7a", "#d9d9d9"];

/** Draws the playing field, in the middle of the window. */
const Field = {
	"width": 320,
	"height": 240,
	"scale": 3,
	"left": 0,
	"top": 0,

	/** Window units; it dies down by itself. */
	"shake": 0,

	"stars": Array.from({ "length": 90 }, () => ({ "x": Math.random(), "y": Math.random(), "depth": Math.ceil(Math.random() * 3) })),

	/** @type {{ text: string, x: number, z: number, colour: string, age: number }[]} */
	"labels": [],

	/** @param {Frame} frame */
	Draw({ width, height, seconds, paused })
	{
		const elapsed = paused ? 0 : seconds;
		this.shake = Math.max(0, this.shake - 30 * seconds);
		this.left = (width - this.width * this.scale) / 2 + (Math.random() - 0.5) * this.shake;
		this.top = (height - this.height * this.scale) / 2 + (Math.random() - 0.5) * this.shake;
		for (const star of this.stars)
		{
			star.y = (star.y + star.depth * elapsed / 150) % 1;
			Draw.Rect(star.x * width, star.y * height, star.depth, star.depth, ["#232c52", "#39446f", "#66739f"][star.depth - 1]);
		}
		const ground = this.top + 226 * this.scale;
		Draw.Rect(0, ground, width, height - ground, "#141a33");
		Draw.Rect(this.left, ground, this.width * this.scale, this.scale, "#39446f");

		Draw.Clip(this.left, 0, this.width * this.scale, height);
		World.Select("Sprite").forEach(seen => this.DrawSprite(seen));
		this.labels = this.labels.filter(label => (label.age += elapsed) < 0.9);
		for (const { text, x, z, colour, age } of this.labels)
		{
			const style = { "size": 18, colour };
			Draw.Text(text, this.left + x * this.scale - Draw.MeasureText(text, style) / 2, this.top + z * this.scale - 12 - age * 24, style);
		}
		Draw.Unclip();
	},

	/** @param {Seen} seen */
	DrawSprite({ entity, owner, position, state, template })
	{
		if (!position || state.blinking && World.GetTick() % 12 < 5)
			return;
		const frames = +(template.Frames ?? 1);
		const frame = template.FrameTicks ? Math.floor((World.GetTick() - state.born) / template.FrameTicks) % frames : state.frame;
		const colour = template.Colour === "owner" ? PLAYER_COLOURS[owner] : template.Colour;
		const width = template.Width * this.scale;
		const height = template.Height * this.scale;
		const x = this.left + position.x * this.scale - width / 2;
		const y = this.top + position.z * this.scale - height / 2;
		Draw.Image(template.Image, x, y, width, height, { frame, frames, colour });
		Draw.Mark(entity, x, y, width, height);
	}
};

Gui.OnFrame(frame => Field.Draw(frame));
Gui.OnEvent("sound", path => Sound.Play(path));
Gui.OnEvent("shipLost", () => { Field.shake = 14; });
Gui.OnEvent("scored", ({ player, points, x, z }) =>
{
	if (points >= 50)
		Field.labels.push({ "text": `+${points}`, x, z, "colour": PLAYER_COLOURS[player], "age": 0 });
});
Sound.PlayMusic("audio/theme.wav");
