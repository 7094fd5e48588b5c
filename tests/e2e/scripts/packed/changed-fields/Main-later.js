class Main
{
	OnUpdate()
	{
		const { ash, level, Rate } = Engine.QueryInterface(300, IID_Heat);
		say(ash, level, Rate, Engine.QueryInterface(602, IID_Heat), Engine.GetEntitiesWithInterface(IID_Pot));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
