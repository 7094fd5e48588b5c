// What TestScene.h draws of the mod in ../stage. It sets `chosen` before this runs.

const KINDS = { "grass": { "image": "art/grass.png" }, "sand": { "image": "art/sand.png" }, "rock": { "colour": "#8a8078" } };
const PLAIN = { "ground": { "colour": "#808080" } };
const WHOLE = { "x": 20, "z": 21, "distance": 55, "pitch": 0.9 };
const CLOSE = { "x": 19.5, "y": 4, "z": 30, "distance": 7, "pitch": 0.3 };
const CLEARING = { "x": 6, "y": 5, "z": 36, "distance": 8, "pitch": 0.2 };

/** @returns {number[]} Player 1's scout, and player 2's beside it and far from it. */
const listScouts = () => World.Select("Ranger").map(({ entity }) => entity);

/**
 * @param {SceneSettings} settings
 * @param {Partial<SceneCamera>} camera
 * @param {Parameters<typeof Scene3D.Draw>[0]} [options]
 */
function show(settings, camera, options)
{
	Scene3D.Configure(settings);
	Scene3D.SetCamera({ "y": null, "yaw": 0, "mirrored": false, ...camera });
	Scene3D.Draw(options);
}

/** @type {Record<string, () => void>} */
const cases = {
	"ground": () => show({ "ground": { "kinds": KINDS }, "water": false }, WHOLE),
	"water": () => show({ "ground": { "kinds": KINDS } }, { "x": 31, "z": 11, "distance": 22, "pitch": 0.6 }),
	"sky": () => show({ ...PLAIN, "haze": 40, "sun": { "angle": 2.9, "elevation": 0.3 } },
		{ "x": 20, "y": 6, "z": 28, "distance": 12, "pitch": -0.05 }),
	"panorama": () => show({ "ground": false, "water": false, "sky": { "image": "art/quarters.png" } }, { ...CLOSE, "pitch": 0 }),
	"shadows": () => show({ ...PLAIN, "sun": { "angle": -2.2, "elevation": 0.4 } }, { ...WHOLE, "distance": 45 }),
	"fog": () => show({ "ground": { "kinds": KINDS } }, WHOLE, { "player": 1 }),
	"units": () => show(PLAIN, CLOSE),
	"mirrored": () => show(PLAIN, { ...CLOSE, "mirrored": true }),
	"attachments": () =>
	{
		Scene3D.AddModel("art/torchbearer.json", { "x": 4.5, "z": 36, "owner": 3, "time": 0 });
		Scene3D.AddModel("art/torchbearer.json", { "x": 7, "z": 36, "owner": 4, "animation": "hop", "time": 0.3, "angle": 0.6 });
		show(PLAIN, { ...CLEARING, "y": 4.3, "distance": 6 });
	},
	"materials": () =>
	{
		Scene3D.AddModel("art/materials.gltf", { "x": 6, "z": 36, "owner": 4 });
		show(PLAIN, CLEARING);
	},
	"decals": () =>
	{
		Scene3D.AddDecal({ "x": 12, "z": 14, "width": 12, "image": "art/quarters.png" });
		Scene3D.AddDecal({ "x": 27, "z": 14, "width": 18, "round": true, "thickness": 1, "colour": "#ffff00" });
		Scene3D.AddDecal({ "x": 22, "z": 32, "width": 12, "depth": 6, "angle": 0.4, "thickness": 0.6, "colour": "#00ffff" });
		show(PLAIN, WHOLE);
	},
	"particles": () =>
	{
		Scene3D.AddModel("art/fire.json", { "x": 3.5, "z": 36 });
		if (World.GetTick() === 1)
			Scene3D.Emit("art/confetti.json", { "x": 8, "z": 36, "y": 4 });
		show(PLAIN, CLEARING);
	},
	"highlights": () =>
	{
		const [own, other] = listScouts();
		Scene3D.Highlight([own], { "outline": "#ffff00" });
		Scene3D.Highlight(new Set([own, other]), { "ring": "#00ff00" });
		Scene3D.AddModel("art/ranger.glb", { "x": 19.5, "z": 28, "tint": "#ff404080" });
		show(PLAIN, CLOSE);
	},
	"shaders": () =>
	{
		Scene3D.AddModel("art/striped.json", { "x": 24, "z": 24, "scale": 2 });
		show({ "ground": { "shader": "art/stripes.glsl" } }, { ...WHOLE, "distance": 40, "pitch": 0.5 });
	},
	"crowd": () =>
	{
		const kinds = [{ "model": "art/walker.json", "colour": "#ffff00" }, { "model": "art/walker.json", "colour": "#ff00ff", "angle": 1.5 }];
		Scene3D.AddCrowd({ "x": "Ant.x", "z": "Ant.z", "kind": "Ant.side", "perMetre": 10, kinds, "modelRange": 19 });
		show(PLAIN, { "x": 20, "z": 36, "distance": 11, "pitch": 0.45 });
	},
	"areas": () =>
	{
		show(PLAIN, WHOLE, { "area": { "x": 0, "y": 0, "width": 480, "height": 360 } });
		Draw.Into("portrait", 120, 90, null, () => show(PLAIN, CLOSE));
		Draw.Image("portrait", 480, 360, 480, 360);
		Draw.Rect(400, 300, 160, 120, "#ff000080");
	},
	"broken": () =>
	{
		["art/none.glb", "art/junk.glb", "art/loop.json", "art/striped.json", "art/materials.gltf"].forEach((path, index) =>
			Scene3D.AddModel(path, { "x": 2 + 2 * index, "z": 36, "scale": index > 2 ? 0.4 : 1 }));
		show(PLAIN, { ...CLEARING, "distance": 12 });
	},
	"many": () =>
	{
		for (let i = 0; i < 4 ** World.GetTick(); ++i)
			Scene3D.AddModel("art/torchbearer.json", { "x": 10 + i % 16, "z": 25 + i / 16, "animation": "walk", "time": i / 7, "owner": i });
		show(PLAIN, WHOLE);
	},
	"picking": () =>
	{
		show(PLAIN, CLOSE);
		const scouts = listScouts();
		const pickAt = (/** @type {number} */ x, /** @type {number} */ y) => Scene3D.Pick(...Object.values(Scene3D.Project(x, y, 30)));
		const hill = Scene3D.Project(12, Scene3D.GetHeight(12, 14), 14);
		const ground = Scene3D.PickGround(hill.x, hill.y);
		print(JSON.stringify({
			"ray": [pickAt(18, 4.2), pickAt(21, 4.2), pickAt(19.5, 4.2)].map(entity => scouts.indexOf(entity)),
			"box": [Scene3D.PickBox(960, 720, 100, 100), Scene3D.PickBox(100, 100, 960, 720, 2), Scene3D.PickBox(0, 0, 50, 50)]
				.map(found => found.map(entity => scouts.indexOf(entity)).filter(index => index >= 0)),
			"ground": [ground.x, ground.z].map(metres => Math.round(10 * metres) / 10),
			"sky": Scene3D.PickGround(480, -2000),
			"behind": Scene3D.Project(19, 4, 60)
		}));
	},
	"misspelt": () => Scene3D.Configure({ "sun": { "elevaton": 1 } })
};

Gui.OnFrame(cases[chosen]);
