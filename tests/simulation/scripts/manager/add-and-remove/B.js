class B
{
	static Schema = "<ref name='anything'/>";

	Init()
	{
		say(this.template);
	}

	OnUpdate()
	{
		this.n = +this.template.Step;
	}
}
Engine.RegisterComponentType(IID_B, "B", B);
