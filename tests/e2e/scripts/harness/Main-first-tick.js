// Tests expect an error in the expression on line 2.
const ACT = () => {};

class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() === 1)
			ACT.call(this);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
