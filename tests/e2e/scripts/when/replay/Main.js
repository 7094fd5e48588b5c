const NEXT = () => 0;

class Main
{
	n = 0;
	static calls = 0;

	OnUpdate()
	{
		this.n = NEXT.call(this);
		if (Engine.GetTick() % 205 == 0)
			say(this.n);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
