const STEPS = () => [];

class Keeper
{
	static Schema = "<ref name='anything'/>";

	OnUpdate()
	{
		for (const step of STEPS())
			say(String(step.call(this, Engine.GetTick())));
	}
}
Engine.RegisterComponentType(IID_Keeper, "Keeper", Keeper);
