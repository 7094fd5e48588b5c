/**
 * Where a regiment starts, in metres. `facing` is -1 or 1, along z.
 * @typedef {{ player: number, arm: string, count: number, files: number, x: number, z: number, facing: number }} Post
 */

const LARGEST_REGIMENT = 1000;

/** Metres: between neighbours in a rank, between regiments, and around the armies. */
const STEP = 1.6;
const LANE = 8;
const MARGIN = 60;

/**
 * Horse on the wings, and archers in every third line. One regiment in ten is of any arm.
 * @param {number} across - From 0 to 1.
 * @param {number} line
 * @returns {string}
 */
function chooseArm(across, line)
{
	if (Math.random() < 0.1)
		return ["foot", "archer", "horse"][Math.floor(3 * Math.random())];
	if (Math.abs(across - 0.5) > 0.38)
		return "horse";
	return line % 3 === 1 ? "archer" : "foot";
}

/**
 * @param {number} units - Of both armies together.
 * @param {string} deploy - "lines" face each other across the field; a "melee" begins with the armies mingled.
 * @returns {{ width: number, height: number, posts: Post[] }}
 */
function PlanArmies(units, deploy)
{
	const larger = Math.ceil(units / 2);
	const size = Math.min(Math.ceil(larger / 27), LARGEST_REGIMENT);
	const files = Math.ceil(Math.sqrt(1.6 * size));
	const lines = Math.max(Math.round(Math.sqrt(larger / size / 3)), 1);
	const columns = Math.ceil(larger / size / lines);
	const pitch = { "x": files * STEP + LANE, "z": Math.ceil(size / files) * STEP + LANE };
	const gap = deploy === "melee" ? -lines * pitch.z : 110 + 2 * pitch.z;
	const height = 2 * (MARGIN + lines * pitch.z) + gap;

	/** @type {Post[]} */
	const posts = [];
	for (const [player, facing, total] of [[1, -1, larger], [2, 1, units - larger]])
		for (let index = 0; index * size < total; ++index)
		{
			const line = Math.floor(index / columns);
			const column = index % columns + 0.5;
			posts.push({
				player, facing, files, "arm": chooseArm(column / columns, line), "count": Math.min(size, total - index * size),
				"x": MARGIN + column * pitch.x + facing * STEP / 4,
				"z": height / 2 - facing * (gap / 2 + (line + 0.5) * pitch.z + STEP / 4)
			});
		}
	return { "width": 2 * MARGIN + columns * pitch.x, height, posts };
}
Engine.RegisterGlobal("PlanArmies", PlanArmies);
Engine.RegisterGlobal("RANK_STEP", STEP);
