let lastLine = "";

Gui.OnFrame(() =>
{
	/** @type {(name: string) => number[]} Where the first entity with that interface is in the window. */
	const locate = name =>
	{
		const { x, z } = World.Select(name)[0].position;
		return Object.values(Scene3D.Project(x, Scene3D.GetHeight(x, z) + Number(name === "Ranger"), z)).map(Math.round);
	};
	if (lastLine === "")
		print(`places ${JSON.stringify({ "ranger": locate("Ranger"), "crystal": locate("Crystal") })}\n`);
	const { distance, yaw } = Scene3D.GetCamera();
	const line = `selected ${selected.length} crystals ${World.Select("Crystal").length} farther ${distance > 33} turned ${yaw > 0}\n`;
	if (line !== lastLine)
		print(lastLine = line);
});
