class Main
{
	OnUpdate()
	{
		Engine.QueryInterface(1, IID_Gun);
		Engine.GetTik(); // !error did you mean GetTick?
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
