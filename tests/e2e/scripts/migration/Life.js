class Life
{
	points = 0;

	Init()
	{
		this.points = 7;
	}
}
Engine.RegisterComponentType(IID_Life, "Life", Life);
