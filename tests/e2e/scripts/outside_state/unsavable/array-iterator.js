const $ = [1, 2, 3, 4, 5, 6, 7, 8, 9].values();

function $Step()
{
	return $.next().value;
}
