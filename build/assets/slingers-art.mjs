// The art of the add-on Slingers, made with the models of the public mod so that it fits that game.

import { film } from "./public/clips.mjs";
import { sheet } from "./public/files.mjs";
import * as G from "./public/gear.mjs";
import { icons } from "./public/icons.mjs";
import { M, paint } from "./public/materials.mjs";
import { REST, STRIKE, onFoot } from "./public/person.mjs";

const FLEECE = paint("e4dcc4");
const PEBBLE = paint("8e8a82");

/** @type {import("./public/gear.mjs").Gear} */
const sling = m =>
{
	[-0.06, 0.06].forEach(z => m.rod(M.darkLeather, [0, 0, 0], [0, 0.52, z], 0.018));
	m.ball(M.leather, [0, 0.58, 0], [0.07, 0.08, 0.1]);
	m.ball(PEBBLE, [0, 0.55, 0], 0.08);
};

/** @type {import("./public/person.mjs").Outfit} */
const slinger = {
	"body": M.team, "skirt": FLEECE, "shoulders": FLEECE, "arms": M.skin, "legs": M.skin,
	"head": [G.cap(M.hair), G.cone(M.leather)],
	"right": sling,
	"back": m => m.ball(M.leather, [0.2, -0.02, -0.14], [0.13, 0.16, 0.12]),
	"rest": REST.sword, "strike": STRIKE.slash
};

export function makeSlingersArt()
{
	const actor = "units/slinger";
	const cast = { [actor]: onFoot(slinger) };
	const portrait = icons(cast, [actor], []).icon[actor];
	return sheet("slingers", { ...film(cast), "icon": { [actor]: portrait } }, 1024);
}
