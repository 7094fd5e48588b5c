class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		print(Engine.ListDirectoryFiles("simulation", "*.js", true).length);
		Engine.ReadJSONFile("simulation/data/link.json");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
