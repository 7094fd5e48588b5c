import type { Referee } from "../simulation/components/Referee.js";
import { colourOf } from "./Board.js";

Gui.OnFrame(() =>
{
	const { seats, winner }: Pick<Referee, "seats" | "winner"> = World.Select("Referee")[0].state;
	const nameOf = (player: number) => Game.GetSeats().includes(player) ? "You" : `Player ${player}`;
	const scores = seats.map(({ score }, index) => Widgets.Text(`${nameOf(index + 1)}: ${score}`, { "size": 24, "colour": colourOf(index + 1) }));
	Ui.Show(Widgets.Row({ "gap": 32 }, ...scores), { "y": 0, "margin": 20 });
	Ui.Show(Widgets.Text("Arrow keys or WASD", { "colour": Theme.dim }), { "y": 1, "margin": 20 });
	if (winner !== 0)
		Ui.Show(Widgets.Panel({ "edge": colourOf(winner), "padding": 24 }, Widgets.Text(`${nameOf(winner)} won`, { "size": 48 })), { "y": 0.5 });
});
