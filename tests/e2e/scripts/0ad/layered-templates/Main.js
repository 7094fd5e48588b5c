const NAMES = [];

class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		for (const name of NAMES)
			print(JSON.stringify(Engine.QueryInterface(1, IID_TemplateManager).GetTemplateWithoutValidation(name)) + "\n");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
