const $ = {};

function $Step(tick)
{
	return ($[tick % 2] ??= new Function("x", "return x * " + tick))(2);
}
