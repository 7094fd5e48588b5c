class $
{
	static #issued = 0;

	static Next()
	{
		return ++$.#issued;
	}
}

function $Step()
{
	return $.Next();
}
