class Main
{
	OnTurnStart()
	{
		if (Engine.GetTick() == 1)
			Engine.AddEntity("a");
		if (Engine.GetTick() == 6)
			Engine.PostMessage(2, MT_Attacked);
		if (Engine.GetTick() == 9)
			say(Math.round(Engine.QueryInterface(2, IID_Regeneration).points));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
