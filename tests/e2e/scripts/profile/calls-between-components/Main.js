class Main
{
	Init()
	{
		this.made = { ...new this.Thing(5) };
	}

	OnUpdate()
	{
		this.Own();
		say(this.made.n, this.Own.name, this.Own.length);
		Engine.QueryInterface(3, IID_Lamp).Fill(0, 1);
	}

	// eslint-disable-next-line no-unused-vars -- The parameters give the method its length.
	Own(a, b) {}

	static
	{
		this.prototype.Thing = function(n)
		{
			this.n = n;
		};
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
