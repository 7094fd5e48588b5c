/* exported ARMY_COLOURS, PLACE_FIELDS, drawField */

const ARMY_COLOURS = ["#6fb1ff", "#ff7a63"];
const PLACE_FIELDS = { "x": "MassPosition.x", "z": "MassPosition.z" };

/** 0xAABBGGRR, by Look.colour: foot, archers and horse of each army, and then all of them fleeing. */
const SOLDIER_COLOURS = [
	0xFFFF8C3F, 0xFFFFE69A, 0xFFFFB0B8, 0xFFFF8C3F, 0xFF3C46F0, 0xFF6EC0FF, 0xFFA08CFF, 0xFF3C46F0,
	...Array(4).fill(0xFFB0A090), ...Array(4).fill(0xFF8A94B4)
];

/** From this scale on, soldiers are figures and not dots. */
const FIGURE_SCALE = 9;
const FIGURES = 3;

/** @type {{ box: number[] } | null} The last picture of dots. Until the next is ready, it is stretched to fit the view. */
let dots = null;

/** @type {Map<number, number>} Where each visible soldier last faced. */
let headings = new Map();

/** @param {{ width: number, height: number }} field */
function drawGround(field)
{
	const { width, height } = Gui.frame;
	Draw.Rect(0, 0, width, height, "#131c14");
	const corner = Camera.ToWindow(0, 0);
	const left = Math.max(corner.x, 0);
	const top = Math.max(corner.y, 0);
	Draw.Rect(left, top, Math.min(corner.x + field.width * Camera.scale, width) - left,
		Math.min(corner.y + field.height * Camera.scale, height) - top, "#2b3d26");
	// Lines a power of ten apart show the scale, and that the view moves.
	for (const pitch of [10, 100, 1000].filter(each => each * Camera.scale > 20))
	{
		const colour = `#000000${Math.round(Math.min(pitch * Camera.scale - 20, 40)).toString(16).padStart(2, "0")}`;
		const from = Camera.ToField(0, 0);
		const first = Camera.ToWindow(Math.ceil(from.x / pitch) * pitch, Math.ceil(from.z / pitch) * pitch);
		for (let { x } = first; x < width; x += pitch * Camera.scale)
			Draw.Rect(x, 0, 1, height, colour);
		for (let { y } = first; y < height; y += pitch * Camera.scale)
			Draw.Rect(0, y, width, 1, colour);
	}
}

function drawDots()
{
	const margin = 40;
	const fresh = World.PlotPacked({
		...PLACE_FIELDS, "colour": "Look.colour", "colours": SOLDIER_COLOURS, "box": Camera.GetBox(margin), "wait": dots === null,
		"width": Math.min(Math.round(Gui.frame.width) + 2 * margin, 4096), "height": Math.min(Math.round(Gui.frame.height) + 2 * margin, 4096),
		"dot": Math.max(Math.round(0.8 * Camera.scale), 1)
	});
	if (fresh)
	{
		Draw.SetPixels("soldiers", fresh.width, fresh.height, fresh.pixels);
		dots = { "box": fresh.box };
	}
	const [x0, z0, x1, z1] = (dots?.box ?? []).map(place => place / METRE);
	const { x, y } = Camera.ToWindow(x0, z0);
	Draw.Image("soldiers", x, y, (x1 - x0) * Camera.scale, (z1 - z0) * Camera.scale);
}

function drawFigures()
{
	dots = null;
	const seen = World.SurveyPacked({
		...PLACE_FIELDS, "box": Camera.GetBox(2 * Camera.scale),
		"reads": { ...PLACE_FIELDS, "goalX": "MassMotion.goalX", "goalZ": "MassMotion.goalZ", "colour": "Look.colour", "target": "MassAttack.target" }
	});
	const count = seen.entity.length;
	const rows = new Map(Array.from(seen.entity, (entity, row) => [entity, row]));
	const vertices = new Float32Array(24 * count);
	const colours = new Uint32Array(6 * count);
	const half = 1.2 * Camera.scale;
	const before = headings;
	headings = new Map();
	for (let i = 0; i < count; ++i)
	{
		const target = rows.get(seen.target[i]);
		const wanted = target === undefined ? Math.atan2(seen.goalZ[i] - seen.z[i], seen.goalX[i] - seen.x[i]) :
			Math.atan2(seen.z[target] - seen.z[i], seen.x[target] - seen.x[i]);
		const hasArrived = target === undefined && Math.hypot(seen.goalZ[i] - seen.z[i], seen.goalX[i] - seen.x[i]) < METRE;
		const last = before.get(seen.entity[i]) ?? (hasArrived ? (seen.colour[i] & 4 ? 1 : -1) * Math.PI / 2 : wanted);
		const angle = hasArrived ? last : last + Math.atan2(Math.sin(wanted - last), Math.cos(wanted - last)) * Math.min(8 * Gui.frame.seconds, 1);
		headings.set(seen.entity[i], angle);
		const { x, y } = Camera.ToWindow(seen.x[i] / METRE, seen.z[i] / METRE);
		const cos = half * Math.cos(angle);
		const sin = half * Math.sin(angle);
		const figure = Math.min(seen.colour[i] & 3, FIGURES - 1);
		[0, 1, 2, 2, 1, 3].forEach((corner, at) =>
		{
			const u = 2 * (corner & 1) - 1;
			const v = (corner & 2) - 1;
			const to = 24 * i + 4 * at;
			vertices[to] = x + u * cos - v * sin;
			vertices[to + 1] = y + u * sin + v * cos;
			vertices[to + 2] = (figure + (corner & 1)) / FIGURES;
			vertices[to + 3] = corner >> 1;
		});
		colours.fill(SOLDIER_COLOURS[seen.colour[i] & 15], 6 * i, 6 * i + 6);
		Draw.Mark(seen.entity[i], x - half / 2, y - half / 2, half, half);
	}
	Draw.SetSmooth("art/soldiers.png");
	Draw.Triangles("art/soldiers.png", vertices, colours, 6 * count);
}

/** @param {{ width: number, height: number }} field */
function drawField(field)
{
	drawGround(field);
	if (Camera.scale < FIGURE_SCALE)
		drawDots();
	else
		drawFigures();
}
