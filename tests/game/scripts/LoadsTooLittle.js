/** Saves `b`, and does not restore it. */
class LoadsTooLittle
{
	Init()
	{
		this.a = this.b = 1;
	}

	Deserialize(data)
	{
		this.a = data.a;
	}
}
Engine.RegisterInterface("LoadsTooLittle");
Engine.RegisterSystemComponentType(IID_LoadsTooLittle, "LoadsTooLittle", LoadsTooLittle);
