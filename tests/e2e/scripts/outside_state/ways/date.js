const $ = new Date(0);

function $Step()
{
	return $.setTime($.getTime() + 1000);
}
