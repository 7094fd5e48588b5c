class Main
{
	sum = 0;

	OnUpdate()
	{
		this.sum = (this.sum * 31 + Math.floor(Math.random() * 1000)) % 1000003;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
