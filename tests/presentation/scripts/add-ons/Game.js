const Badge = "game";

function describe()
{
	return Badge;
}

Gui.OnFrame(({ inputs }) =>
{
	print(`${describe()}${inputs.map(({ name }) => `+${name}`).join("")} `);
	Gui.ShowPlace("side", { "x": 0, "y": 0, "width": 120, "height": 200 }, { "gap": 0, "panel": content => content });
	Draw.Rect(900, 700, 10, 10, "#ffffff");
});
