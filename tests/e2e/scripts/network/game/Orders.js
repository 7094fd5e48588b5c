Engine.RegisterGlobal("ProcessCommand", (player, command) =>
{
	Engine.QueryInterface(1, IID_Main).sum += player * command.n;
	print(`order from ${player} at ${Engine.GetTick()}\n`);
});
