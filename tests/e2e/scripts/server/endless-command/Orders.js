Engine.RegisterGlobal("ProcessCommand", (player, command) =>
{
	Engine.QueryInterface(1, IID_Main).sum += player;
	while (command.spins);
});
