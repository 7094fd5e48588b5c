function $Step()
{
	return (globalThis.$ = (globalThis.$ ?? 0) + 2);
}
