let typed = "";

Gui.OnFrame(({ inputs }) =>
{
	if (inputs.some(({ name, down }) => down && name === "W"))
		print(`the key is labelled ${Actions.LabelOf("up")}\n`);
	Ui.Show(Controls.Field(typed, text => { typed = text; }, { "onSubmit": () => print(`typed [${typed}]\n`) }), { "x": 0, "y": 0 });
});
