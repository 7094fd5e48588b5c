let typed = "";

Gui.OnFrame(() =>
{
	const field = Controls.Field(typed, text => { typed = text; }, { "longest": 30 });
	Ui.focus = 0;
	field.draw({ ...field, "x": 0, "y": 0 });
	print(typed);
});
