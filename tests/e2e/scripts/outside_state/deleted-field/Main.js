class Main
{
	fuse = 3;
	extra = 5;

	OnUpdate()
	{
		say("fuse" in this, this.extra);
		delete this.fuse;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
