/* exported Field3D */

Scene3D.Configure({ "ground": { "colour": "#66824a" }, "sun": { "shadowSize": 1024 } });

/** By arm, for Blue, for Red, and for those of each who flee. */
const LIVERIES = [
	["#3f8cff", "#62b4ff", "#5f78ff", "#3f8cff"], ["#f0463c", "#ff7048", "#e83c64", "#f0463c"], Array(4).fill("#90a0b0"), Array(4).fill("#b4948a")
];

/** The field in three dimensions. The nearest soldiers are animated models, farther ones a few triangles, and the rest dots. */
const Field3D = {
	"isOn": Storage.Get("view") === "3d",

	/** @type {SceneCrowd} The kinds go by Look.colour, as the dots of the map do. */
	"soldiers": {
		...PLACE_FIELDS, "perMetre": METRE, "velocityX": "MassMotion.vx", "velocityZ": "MassMotion.vz", "target": "MassAttack.target",
		"kind": "Look.colour", "modelRange": 130, "mostModels": 3000,
		"kinds": Array.from({ "length": 16 }, (_, look) => ({
			"model": `art/${["foot", "archer", "horse", "foot"][look & 3]}.json`, "angle": look & 4 ? 0 : Math.PI,
			"colour": LIVERIES[look >> 2][look & 3]
		}))
	},

	/** @returns {number} Window units to a metre, a metre from the camera. */
	"GetFocus": () => Gui.frame.height / 2 / Math.tan(Scene3D.GetCamera().fieldOfView / 2),

	/** Changes between the two views, which go on from the same place at the same size. */
	Toggle()
	{
		this.isOn = !this.isOn;
		Storage.Set("view", this.isOn ? "3d" : "map");
		if (this.isOn)
			Scene3D.SetCamera({ "x": Camera.x, "z": Camera.z, "distance": this.GetFocus() / Camera.scale, "yaw": 0 });
	},

	/** @param {{ width: number, height: number }} field */
	UpdateCamera({ width, height })
	{
		const whole = 1.25 * Math.max(width, height);
		if (Camera.scale === 0 || Actions.WasPressed("overview"))
			Scene3D.SetCamera({ "x": width / 2, "z": height / 2, "distance": whole, "yaw": 0 });
		Scene3D.ControlCamera({
			"nearest": 12, "farthest": 1.3 * whole, "box": [0, 0, width, height],
			"actions": {
				"left": "left", "right": "right", "forward": "up", "back": "down", "turnLeft": "turnLeft", "turnRight": "turnRight",
				"zoomIn": "zoomIn", "zoomOut": "zoomOut", "drag": "drag"
			}
		});
		const { x, z, distance } = Scene3D.GetCamera();
		// From close by it looks across the ranks to the horizon, and from afar down on them.
		Scene3D.SetCamera({ "pitch": Math.min(0.26 + 0.13 * Math.log(distance / 12), 0.8) });
		const scale = this.GetFocus() / distance;
		Object.assign(Camera, { x, z, scale, "wanted": scale });
	},

	/** @type {(x: number, y: number) => { x: number, z: number }} A point of the sky stands for the ground below it. */
	"ToField": (x, y) =>
	{
		const ground = Scene3D.PickGround(x, y);
		return ground ? { "x": ground.x, "z": ground.z } : Field3D.ToField(x, y + 20);
	},

	/** @type {(x: number, z: number) => { x: number, y: number }} What is behind the camera lies far below the window. */
	"ToWindow": (x, z) => Scene3D.Project(x, 0, z) ?? { "x": Gui.frame.width / 2, "y": 100 * Gui.frame.height },

	Draw()
	{
		Scene3D.Highlight([Orders.inspected], { "outline": "#ffffff", "ring": "#ffffff" });
		Scene3D.AddCrowd(this.soldiers);
		Scene3D.Draw();
	}
};
