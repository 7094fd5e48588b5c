const $ = [1, 2, 3];

function $Step(tick)
{
	$.length = dice(5);
	$[dice(7)] = tick;
	return uneval($);
}
