// The scripts of gui/ see copies of the world, and cannot change it.
export const colourOf = (player) => ["#5ee6d0", "#ff8fc0", "#c792ff", "#8fe36b", "#6fb6ff", "#ffb45c", "#f0f0f0", "#ff6b6b"][(player - 1) % 8];
/** Turns the field's metres into the window's units. */
const Board = {
    "field": Game.ReadJson("simulation/data/field.json"),
    "scale": 1,
    "left": 0,
    "top": 0,
    /** The radius is in metres. */
    Disc({ entity, position }, radius, colour) {
        if (!position)
            return;
        const x = this.left + position.x * this.scale;
        const y = this.top + position.z * this.scale;
        const size = radius * this.scale;
        Draw.Circle(x, y, size, colour);
        // Lets a click pick it, in the developer's panels (F1).
        Draw.Mark(entity, x - size, y - size, 2 * size, 2 * size);
    }
};
Gui.OnFrame(({ width, height }) => {
    Board.scale = Math.min((width - 60) / Board.field.width, (height - 140) / Board.field.height);
    Board.left = (width - Board.field.width * Board.scale) / 2;
    Board.top = (height - Board.field.height * Board.scale) / 2;
    Draw.Rect(Board.left, Board.top, Board.field.width * Board.scale, Board.field.height * Board.scale, "#1d3b34");
    for (const coin of World.Select("Coin"))
        Board.Disc(coin, 0.5, "#ffd84d");
    for (const runner of World.Select("Runner"))
        Board.Disc(runner, 0.9, colourOf(runner.owner));
});
//# sourceMappingURL=Board.js.map