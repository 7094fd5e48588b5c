class A
{
	static Schema = "<ref name='anything'/>";

	list = [1];
	map = new Map([["k", 2]]);
	self = this;

	toJSON()
	{
		this.list.push(9);
	}
}
Engine.RegisterComponentType(IID_A, "A", A);
