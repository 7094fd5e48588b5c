const WORD = "";

class Main
{
	n = 0;

	OnUpdate()
	{
		++this.n;
		say(WORD);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
