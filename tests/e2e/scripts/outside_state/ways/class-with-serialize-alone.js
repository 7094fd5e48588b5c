class $
{
	n = 0;

	Serialize()
	{
		return { "packed": this.n };
	}
}
Engine.RegisterGlobal("$", $);

function $Step()
{
	return ++(this.$ ??= new $()).n;
}
