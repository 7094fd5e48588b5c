class Helper
{
	Step0(a)
	{
		return this.x + a * 0;
	}
}
Engine.RegisterGlobal("Helper", Helper);
