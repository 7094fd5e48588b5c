const $ = new Map([
	[1, 1],
	[2, 2]
]);

function $Step(tick)
{
	$.delete(dice(4));
	$.set(dice(4), tick);
	return [...$].join();
}
