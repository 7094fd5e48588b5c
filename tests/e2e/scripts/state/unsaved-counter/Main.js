class Main
{
	counter = 0;

	Serialize()
	{
		return { "count": this.count };
	}

	OnUpdate()
	{
		print("tick\n");
		this.count = ++this.counter;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
