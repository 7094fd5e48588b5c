Gui.OnFrame(() =>
{
	Actions.Bind({
		"left": { "label": "", "inputs": ["A", "Pad1 -leftx"] }, "right": { "label": "", "inputs": ["D", "Pad1 +leftx"] },
		"up": { "label": "", "inputs": ["W"] }, "down": { "label": "", "inputs": ["S"] }
	}, null);
	const { x, y } = Actions.GetVector("left", "right", "up", "down");
	print(`${Actions.GetStrength("left")} ${x.toFixed(2)} ${y.toFixed(2)}`);
});
