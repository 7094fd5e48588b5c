class Slow
{
	static Schema =
		"<element name='Rate'><ref name='positiveDecimal'/></element><attribute name='drift'><data type='decimal'/></attribute>";
}
Engine.RegisterComponentType(IID_Slow, "Slow", Slow);
