class Main
{
	Init()
	{
		this.a = this.b = 1;
	}

	Deserialize(data)
	{
		this.a = data.a;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
