class Main
{
	OnPing()
	{
		say("old");
	}

	OnUpdate()
	{
		this.OnPing = () => say("new");
		Main.prototype.OnGlobalPing = () => say("late");
		Engine.PostMessage(1, MT_Ping);
		delete this.OnPing;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
