class Unit
{
	static Schema = "<ref name='anything'/>";

	age = 0;
	mood = "calm";

	OnHotloaded()
	{
		this.hooked = 7;
	}

	OnTurnStart()
	{
		print(`${this.mood} ${this.hooked}\n`);
	}

	OnUpdate()
	{
		print(`one ${this.template.Speed} ${++this.age - Engine.GetTick()}\n`);
	}
}
Engine.RegisterComponentType(IID_Unit, "Unit", Unit);
