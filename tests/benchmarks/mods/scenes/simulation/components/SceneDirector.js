const TURNS = 610;

// Each scene is played once at each of these angles, so that no figure depends on how it lies on the grid of cells.
const ANGLES = [0, 0.5, 2.356, 4.4];

// Metres between two stages: more than a unit looks for work or enemies.
const SPACING = 140;
const STAGES_PER_ROW = 10;

/** @type {{ name: string, play: Generator, result?: Record<string, number> }[]} */
const plays = [];

/** Plays all `Scenes` at once, and then prints a JSON line for each, with the means of what it measured. */
function SceneDirector() {}

SceneDirector.prototype.Schema = "<a:component type='system'/><empty/>";

SceneDirector.prototype.Init = function()
{
	this.turn = 0;
};

SceneDirector.prototype.OnUpdate = function()
{
	if (++this.turn == 1)
		this.Start();
	for (const each of plays)
		each.result = each.result || each.play.next().value;
	if (this.turn == TURNS)
		this.Report();
};

SceneDirector.prototype.Start = function()
{
	// The stages are on nobody's land, where buildings would decay.
	TerritoryDecay.prototype.IsConnected = () => true;
	for (const name in Scenes)
		for (const angle of ANGLES)
		{
			const x = SPACING * (1 + plays.length % STAGES_PER_ROW);
			const z = SPACING * (1 + Math.floor(plays.length / STAGES_PER_ROW));
			plays.push({ name, "play": Scenes[name](new Stage(x, z, angle)) });
		}
};

SceneDirector.prototype.Report = function()
{
	for (const name in Scenes)
	{
		const values = {};
		for (const { result } of plays.filter(each => each.name == name))
			for (const [key, value] of Object.entries(result || { "unfinished": 1 }))
				values[key] = (values[key] || 0) + value / ANGLES.length;
		for (const key in values)
			values[key] = +values[key].toFixed(2);
		print(JSON.stringify({ "scene": name, values }) + "\n");
	}
	print("MARK scenes end\n");
};

Engine.RegisterSystemComponentType(IID_SceneDirector, "SceneDirector", SceneDirector);
