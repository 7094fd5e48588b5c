class Main
{
	OnUpdate()
	{
		this.spin = true;
		say("in");
		while (this.spin)
			this.n = 1;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
