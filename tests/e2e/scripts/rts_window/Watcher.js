// It only reads: on Insert, it says what is on the screen and where, so that a test knows where to click.
const buttons = [],
	drawButton = Skin.Button;
Skin.Button = (box, button) =>
{
	buttons.push({ "name": button.name, "x": box.x + box.width / 2, "y": box.y + box.height / 2 });
	drawButton.call(Skin, box, button);
};
const makeButton = Dialog.Button;
Dialog.Button = (name, ...rest) =>
{
	const button = makeButton.call(Dialog, name, ...rest);
	return {
		...button,
		draw(box)
		{
			buttons.push({ name, "x": box.x + box.width / 2, "y": box.y + box.height / 2 });
			button.draw(box);
		}
	};
};
Gui.OnFrame(({ inputs }) =>
{
	const shown = buttons.splice(0);
	if (!inputs.some(({ name, down }) => down && name === "Insert"))
		return;
	const things = Scene.things
		.map(({ id, kind, owner, look, x, z, screenX, screenY, height }) => ({
			id,
			"actor": kind.actor,
			owner,
			look,
			"place": [x, z],
			"x": screenX,
			"y": screenY - height / 3
		}))
		.filter(thing => thing.x > 0 && thing.x < Camera.width && thing.y > 0 && !Skin.Covers(thing) && thing.y < Camera.height);
	const all = World.Survey(-1),
		villagers = {};
	all.entity.forEach((id, i) =>
	{
		if (all.names[all.template[i]] === "units/villager")
			villagers[id] = [all.x[i], all.z[i]];
	});
	print(
		"view " +
			JSON.stringify({
				things,
				villagers,
				"buttons": shown,
				"seat": Match.seat,
				"selected": Selection.Ids(),
				"details": Selection.details[0],
				"status": Match.status,
				"match": Match.facts,
				"settings": World.GetSettings(),
				"alerts": Alerts.lines.map(({ text }) => text),
				"hint": Aim.current?.hint,
				"done": World.Ask("GetObjectives").objectives.filter(({ done }) => done).length,
				"title": Dialog.screen?.().title,
				"paused": Gui.frame.paused
			}) +
			"\n"
	);
});

let told;
Gui.OnFrame(() =>
{
	told ??= print("the match is shown\n") ?? true;
});
