const $ = new Int32Array(4);

function $Step(tick)
{
	$[dice(4)] += tick;
	return $.join();
}
