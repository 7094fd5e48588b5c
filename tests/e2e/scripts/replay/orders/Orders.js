Engine.RegisterGlobal("ProcessCommand", (player, c) =>
{
	Engine.QueryInterface(1, IID_Main).sum += player * c.n;
});
