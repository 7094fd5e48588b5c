function $Step()
{
	return ++(this.$ ??= Object.defineProperty({}, "n", { "value": 0, "writable": true })).n;
}
