class Talker
{
	OnUpdate()
	{
		say("x".repeat(500));
	}
}
Engine.RegisterSystemComponentType(IID_Talker, "Talker", Talker);
