/* exported selected */

/** @type {number[]} The rangers that orders go to. */
let selected = [];

/** @type {{ x: number, y: number } | null} Where the mouse was pressed, while it drags a box. */
let dragStart = null;

Gui.OnFrame(({ mouse }) =>
{
	const [seat] = Game.GetSeats();
	if (Actions.WasPressed("select"))
		dragStart = mouse;
	if (dragStart && Actions.IsHeld("select"))
		Draw.Rect(Math.min(dragStart.x, mouse.x), Math.min(dragStart.y, mouse.y), Math.abs(mouse.x - dragStart.x),
			Math.abs(mouse.y - dragStart.y), "#ffffff30");
	else if (dragStart)
	{
		const isClick = Math.hypot(mouse.x - dragStart.x, mouse.y - dragStart.y) < 5;
		const picked = isClick ? [Scene3D.Pick(mouse.x, mouse.y)] : Scene3D.PickBox(dragStart.x, dragStart.y, mouse.x, mouse.y);
		selected = picked.filter(entity => seat !== undefined && World.Get(entity, "Ranger")?.owner === seat);
		dragStart = null;
	}

	const goal = Actions.WasPressed("walk") && selected.length > 0 && Scene3D.PickGround(mouse.x, mouse.y);
	if (goal)
		Game.Send(seat, { "type": "walk", "entities": selected, "x": goal.x, "z": goal.z });
});
