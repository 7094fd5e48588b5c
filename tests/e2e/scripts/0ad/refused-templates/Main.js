const NAMES = [];

class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		for (const name of NAMES)
			if (!Engine.GetTemplate(name))
				print(name + "\n");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
