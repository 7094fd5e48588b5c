// Tests expect an error in the step on line 2.
const STEP = () => 1;

class Main
{
	sum = 0;

	OnUpdate()
	{
		this.sum += Math.random() * STEP();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
