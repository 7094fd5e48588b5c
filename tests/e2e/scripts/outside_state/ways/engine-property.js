function $Step()
{
	return (Engine.$ = (Engine.$ ?? 0) + 3);
}
