class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() == 1)
		{
			Engine.AddEntity("orc");
			Engine.AddEntity("big|orc");
			Engine.AddEntities("ant", 2);
			return;
		}
		say(...[2, 3, 4].map(id => Engine.QueryInterface(1, IID_TemplateManager).GetCurrentTemplateName(id)));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
