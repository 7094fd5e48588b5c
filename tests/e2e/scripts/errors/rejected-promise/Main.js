class Main
{
	async OnUpdate()
	{
		await 0;
		throw new Error("late");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
