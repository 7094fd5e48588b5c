const WORD = "one";

class Unit
{
	static Schema = "<ref name='anything'/>";

	age = 0;

	OnUpdate()
	{
		print(`${WORD} ${this.template.Speed} ${++this.age - Engine.GetTick()}\n`);
	}
}
Engine.RegisterComponentType(IID_Unit, "Unit", Unit);
