const $ = { "a": 1, "b": 2, "c": 3 };

function $Step(tick)
{
	delete $["abc"[tick % 3]];
	$["abc"[dice(3)]] = tick;
	return uneval($);
}
