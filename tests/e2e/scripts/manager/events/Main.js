class Main
{
	OnUpdate()
	{
		Engine.EmitEvent("beat", { "n": Engine.GetTick() });
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
