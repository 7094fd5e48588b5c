const WORD = "";

class Main
{
	age = 0;

	OnUpdate()
	{
		print(`${WORD} ${++this.age - Engine.GetTick()}\n`);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
