class $
{
	#n = 0;

	Add()
	{
		return ++this.#n;
	}

	Serialize()
	{
		return this.#n;
	}

	Deserialize(n)
	{
		this.#n = n;
	}
}
Engine.RegisterGlobal("$", $);

function $Step()
{
	return (this.$ ??= new $()).Add();
}
