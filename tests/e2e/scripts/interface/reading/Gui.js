Gui.OnEvent("born", e =>
{
	const seen = World.Get(e, "A");
	print(JSON.stringify(seen) + "\n");
	seen.state.list.push(2);
	print(typeof Engine + "\n");
});
