const FAULT = "";

class Main
{
	OnUpdate()
	{
		const a = 7;
		if (FAULT === "template")
			Engine.AddEntity("lmp");
		if (FAULT === "query")
			Engine.QueryInterface(undefined, 1);
		while (FAULT === "loop" && a);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
