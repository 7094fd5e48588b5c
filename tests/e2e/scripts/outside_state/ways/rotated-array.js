const $ = [5, 3, 8, 1];

function $Step()
{
	$.push($.shift());
	return $.join();
}
