const SCHEMA = "";

class A
{
	static Schema = SCHEMA;
}
Engine.RegisterComponentType(IID_A, "A", A);
