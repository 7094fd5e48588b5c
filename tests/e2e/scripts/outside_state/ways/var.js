// eslint-disable-next-line no-var -- This is the way under test.
var $ = "";

function $Step()
{
	return ($ += "x");
}
