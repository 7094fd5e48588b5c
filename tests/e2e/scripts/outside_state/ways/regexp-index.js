const $ = /a/g;

function $Step()
{
	$.test("aaaaaaa");
	return $.lastIndex;
}
