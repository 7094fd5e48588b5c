class Main
{
	age = 0;

	OnUpdate()
	{
		print(`${Engine.ReadJSONFile("simulation/data/a.json").word} ${++this.age - Engine.GetTick()}\n`);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
