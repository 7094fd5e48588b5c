class Main
{
	count = 0;

	OnUpdate()
	{
		print(`count ${++this.count}\n`);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
