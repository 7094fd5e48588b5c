class Main
{
	noise = Array.from({ "length": 9000 }, Math.random);
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
