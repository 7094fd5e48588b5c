class Main
{
	OnUpdate()
	{
		const all = [];
		while (true) all.push(Array(100000).fill(1));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
