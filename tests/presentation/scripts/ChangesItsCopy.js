Gui.OnFrame(() =>
{
	World.Get(2, "Lamp").state.log.fills.push(1);
	print(JSON.stringify(World.Get(2, "Lamp")), "\n");
});
