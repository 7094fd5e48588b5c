class Pot
{
	Init()
	{
		say(Engine.QueryInterface(this.entity, IID_Heat)?.level);
	}
}
Engine.RegisterComponentType(IID_Pot, "Pot", Pot);
