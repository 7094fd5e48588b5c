Engine.RegisterGlobal("ProcessCommand", (player, { n }) =>
{
	const main = Engine.QueryInterface(1, IID_Main);
	main.sum = (main.sum * 7 + player + n) % 1000003;
});
