class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		say(
			InitAttributes.settings.Name,
			Engine.QueryInterface(2, IID_Position).GetPosition2D(),
			Engine.QueryInterface(2, IID_UnitMotion).GetWalkSpeed()
		);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
