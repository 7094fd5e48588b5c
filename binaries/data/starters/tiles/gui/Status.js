/** Whether an earlier match has left a checkpoint on this machine. */
const hasOldGame = Game.ListSaves().some(({ name }) => name === "checkpoint");

/** The tick until which the notice of a checkpoint shows. */
let noticeUntil = 0;

Gui.OnEvent("gameSaved", () => { noticeUntil = World.GetTick() + 75; });
for (const type of ["levelStarted", "gameLoaded"])
	Gui.OnEvent(type, () => { noticeUntil = 0; });

Gui.OnFrame(() =>
{
	/** @type {{ coins: number, keys: number, falls: number, isWon: boolean }} The fields of the Quest. */
	const { coins, keys, falls, isWon } = World.Select("Quest")[0].state;
	const status = [World.GetSettings().Name, `Coins ${coins}`, `Keys ${keys}`, `Falls ${falls}`];
	Ui.Show(Widgets.Panel({}, Widgets.Row({ "gap": 32 }, ...status.map(text => Widgets.Text(text, { "size": 24 })))), { "y": 0, "margin": 12 });

	const mayContinue = hasOldGame && World.ListSavedGames().length === 0;
	if (mayContinue && Actions.WasPressed("continue"))
		Game.Load("checkpoint");
	const help = `Arrow keys walk. R restarts.${mayContinue ? " C goes on from your last game." : ""}`;
	if (Game.GetSeats().length > 0)
		Ui.Show(Widgets.Panel({}, Widgets.Text(World.GetTick() < noticeUntil ? "Checkpoint" : help)), { "y": 1, "margin": 12 });

	if (isWon)
		Ui.Show(Widgets.Panel({ "edge": Theme.accent, "padding": 24 }, Widgets.Text("The treasure is yours", { "size": 48 })), { "y": 0.3 });
});
