class Main
{
	age = 0;

	OnUpdate()
	{
		print(`${Word()} ${++this.age - Engine.GetTick()}\n`);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
