class Main
{
	OnUpdate()
	{
		const entity = Engine.AddEntity("a");
		Engine.QueryInterface(entity, IID_Position).JumpTo(8, 0);
		say(Engine.QueryInterface(entity, IID_Vision).Mine(), Engine.QueryInterface(entity, IID_Position).GetPosition().y);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
