Engine.RegisterGlobal("ProcessCommand", (p, c) =>
{
	Engine.QueryInterface(1, IID_Main).sum += p * c;
});
