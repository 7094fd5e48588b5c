const CACHE = 1;

class Blank
{
	Serialize = null;

	Init()
	{
		this.x = CACHE;
	}
}
Engine.RegisterSystemComponentType(IID_Blank, "Blank", Blank);
