const $ = new Map([
	[1, 1],
	[2, 2]
]).keys();

function $Step()
{
	return $.next().value;
}
