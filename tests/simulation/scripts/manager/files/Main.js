class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		say(Engine.ListDirectoryFiles("simulation/data", "*.json", true).map(p => p.slice(16)));
		say(Engine.ReadJSONFile("simulation/data/z.json"), Engine.ReadJSONFile("simulation/none.json"));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
