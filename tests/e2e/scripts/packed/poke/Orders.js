Engine.RegisterGlobal("ProcessCommand", () =>
{
	Engine.QueryInterface(4000, IID_Heat).level = 50;
	Engine.DestroyEntity(5);
});
