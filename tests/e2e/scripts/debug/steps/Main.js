/* eslint-disable no-debugger -- The test is of these statements. */

class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		let a = 1;
		a++;
		debugger; // Stepped onto.
		a--;
		debugger; // Run into.
		return a;
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
