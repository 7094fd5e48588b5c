const VALUE = () => null;

class A
{
	x = VALUE();
}
Engine.RegisterComponentType(IID_A, "A", A);
