Gui.OnFrame(() =>
{
	const halted = [...Orders.regiments.values()].filter(each => each.order == "march").sort((a, b) => a.x - b.x);
	const { x, y } = Camera.ToWindow(halted[13]?.goal.x, halted[13]?.goal.z);
	print(
		`scale ${Camera.scale > FIGURE_SCALE} ${Orders.selected.size} ${Orders.inspected > 0} ${halted.length} ${Math.round(x)} ${Math.round(y)}\n`
	);
});
