Gui.OnEvent("scored", ({ player }) => print(`scored by ${player}\n`));
Gui.OnEvent("flare", ({ player }) => print(`flare by ${player}\n`));
let told;
Gui.OnFrame(() =>
{
	told ??= print(JSON.stringify(World.GetSettings().PlayerData) + "\n") ?? true;
});
