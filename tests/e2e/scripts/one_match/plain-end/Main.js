const WINNERS = [];

class Main
{
	OnUpdate()
	{
		if (WINNERS.length > 0)
			Engine.EmitEvent("ended", { "winners": WINNERS });
		Engine.EndMatch();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
