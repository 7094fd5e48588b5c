function $Step()
{
	return (Math.$ = (Math.$ ?? 0) + 3);
}
