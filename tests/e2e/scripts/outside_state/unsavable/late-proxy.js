let $;

function $Step()
{
	return typeof ($ ??= { "inner": new Proxy({}, {}) });
}
