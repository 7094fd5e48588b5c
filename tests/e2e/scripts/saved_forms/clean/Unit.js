class Unit
{
	static Schema = "<ref name='anything'/>";
}
Engine.RegisterComponentType(IID_Unit, "Unit", Unit);
