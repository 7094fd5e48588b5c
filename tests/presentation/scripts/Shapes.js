Gui.OnFrame(() =>
{
	Draw.Circle(200, 30, 20, "#00ff00");
	Draw.Line(300, 0, 360, 60, 6, "#0000ff");
	Ui.Show(Widgets.Row({ "gap": 0 }, Widgets.Space(50, 0), Controls.Bar(0.5, { "width": 100, "colour": "#ff0000" })), { "x": 0, "y": 0 });
});
