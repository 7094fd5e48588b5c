class Unit
{
	age = 0;

	OnUpdate()
	{
		say("unit", ++this.age - Engine.GetTick());
	}
}
Engine.RegisterComponentType(IID_Unit, "Unit", Unit);
