const $ = { "n": 0 };

function $Step(tick)
{
	tick == 5 && Object.freeze($);
	Reflect.set($, "n", tick);
	return $.n;
}
