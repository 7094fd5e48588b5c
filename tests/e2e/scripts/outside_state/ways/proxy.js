const $ = new Proxy({ "n": 0 }, {});

function $Step()
{
	return ++$.n;
}
