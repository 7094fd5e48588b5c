const FILE = "";

class A
{
	static Schema = `<externalRef href='${FILE}'/>`;
}
Engine.RegisterComponentType(IID_A, "A", A);
