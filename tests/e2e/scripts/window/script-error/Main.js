class Main
{
	count = 0;

	OnUpdate()
	{
		++this.count;
		if (this.count == 300)
			null.x;
		print(`count ${this.count}\n`);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
