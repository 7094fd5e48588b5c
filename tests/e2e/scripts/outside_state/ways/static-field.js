class $
{
	static issued = 0;
}

function $Step()
{
	return ++$.issued;
}
