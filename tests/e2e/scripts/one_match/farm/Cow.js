class Cow
{
	fed = 0;

	OnUpdate({ turnLength })
	{
		this.fed += turnLength * Engine.ReadJSONFile("simulation/data/feed.table").rate;
	}
}
Engine.RegisterComponentType(IID_Cow, "Cow", Cow);
