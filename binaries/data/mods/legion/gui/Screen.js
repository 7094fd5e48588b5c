/** @type {Box[]} Where panels lay in the last frame. Clicks there are not for the field. */
let panels = [];

/** @type {(count: number) => string} */
const showCount = count => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * @param {{ x?: number, y?: number }} place
 * @param {Child[]} children
 */
function showPanel(place, ...children)
{
	const panel = Widgets.Panel({ "padding": 10 }, Widgets.Column({ "gap": 4 }, ...children));
	Ui.Show({ ...panel, "draw": box => { panels.push(box); panel.draw(box); } }, { ...place, "margin": 10 });
}

/** Rings the soldier who is being looked at, and lists its state. */
function showSoldier()
{
	const read = (/** @type {string} */ name) => World.Get(Orders.inspected, name);
	const position = read("MassPosition");
	if (!position)
		return;
	const { x, y } = Camera.ToWindow(position.state.x / METRE, position.state.z / METRE);
	const radius = Math.max(Camera.scale, 7);
	// From close by, the view in three dimensions has its own ring.
	for (let i = 0; i < 16 && !(Field3D.isOn && radius > 7); ++i)
	{
		const [from, to] = [i, i + 1].map(step => step * Math.PI / 8);
		Draw.Line(x + radius * Math.cos(from), y + radius * Math.sin(from), x + radius * Math.cos(to), y + radius * Math.sin(to), 2, "#ffffff");
	}
	const [health, attack, motion, morale, owner] = ["MassHealth", "MassAttack", "MassMotion", "Morale", "MassOwner"].map(name => read(name)?.state);
	const enemy = attack?.target && World.Get(attack.target, "MassPosition");
	if (enemy)
	{
		const to = Camera.ToWindow(enemy.state.x / METRE, enemy.state.z / METRE);
		Draw.Line(x, y, to.x, to.y, 1.5, Theme.warning);
	}
	const lines = [
		health && `Health ${health.hitpoints} of ${health.Max}`,
		morale && (morale.courage > 0 ? `Courage ${morale.courage} of ${morale.Courage}` : "Fleeing"),
		`At ${(position.state.x / METRE).toFixed(1)}, ${(position.state.z / METRE).toFixed(1)}`,
		motion && `Speed ${(Math.hypot(motion.vx, motion.vz) / METRE * 1000 / World.GetTickMs()).toFixed(1)} m/s`,
		attack && (attack.target ? `Target ${showCount(attack.target)}` : "No enemy in sight")
	];
	const title = `${position.name.split("/").pop()} ${showCount(position.entity)}`;
	showPanel({ "x": 1, "y": 1 }, Widgets.Text(title, { "font": "bold", "colour": ARMY_COLOURS[owner?.player - 1] }),
		...lines.map(line => line && Widgets.Text(line, { "size": 16 })));
}

function showSelection()
{
	const key = (/** @type {string} */ action) => Actions.bindings[action][0];
	const style = { "size": 15, "colour": Theme.dim };
	if (Orders.selected.size === 0)
		return showPanel({ "x": 0, "y": 1 },
			Widgets.Text(`The wheel zooms. Click a soldier, drag over regiments, or press ${key("all")} for all.`, style));
	const soldiers = [...Orders.selected].reduce((sum, entity) => sum + (Orders.regiments.get(entity)?.standing ?? 0), 0);
	return showPanel({ "x": 0, "y": 1 },
		Widgets.Text(`${Orders.selected.size} ${Orders.selected.size === 1 ? "regiment" : "regiments"}, ${showCount(soldiers)} soldiers`),
		Widgets.Row({ "gap": 8 },
			Controls.Button(`Advance (${key("advance")})`, () => Orders.Send("advance"), { "size": 16 }),
			Controls.Button(`Hold (${key("hold")})`, () => Orders.Send("hold"), { "size": 16 }),
			Widgets.Text(`${key("march")}: march there`, style)));
}

Gui.OnFrame(() =>
{
	const battle = getBattle();
	if (battle.armies.length === 0)
		return;
	if (Field3D.isOn)
		Field3D.UpdateCamera(battle);
	else
		Camera.Update(battle);
	Orders.Read();
	Orders.TakeInput(panels.some(box => Ui.IsHovered(box)));
	panels = [];
	if (Field3D.isOn)
		Field3D.Draw();
	else
		drawField(battle);
	Orders.Draw();
	showSoldier();
	showSelection();
	battle.armies.forEach(({ raised, standing }, side) => showPanel({ "x": side, "y": 0 },
		Widgets.Text(`${["Blue", "Red"][side]}${Game.GetSeats()[0] === side + 1 ? " (yours)" : ""}: ${showCount(standing)}`,
			{ "font": "bold", "colour": ARMY_COLOURS[side] }),
		Controls.Bar(standing / raised, { "width": 220, "height": 8, "colour": ARMY_COLOURS[side] })));
	const label = `${Field3D.isOn ? "Map" : "3D view"} (${Actions.bindings.view[0]})`;
	showPanel({ "x": 0.5, "y": 0 }, Controls.Button(label, () => Field3D.Toggle(), { "size": 16 }));
	if (Actions.WasPressed("view"))
		Field3D.Toggle();
	if (battle.winner !== null)
		showPanel({ "y": 0.2 }, Widgets.Text(["A draw", "Blue has won", "Red has won"][battle.winner], { "size": 44, "font": "bold" }));
});
