class Look
{
	static Schema = "<ref name='anything'/>";
}
Engine.RegisterComponentType(IID_Look, "Look", Look);
