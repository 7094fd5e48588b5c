const $ = function()
{
	return ++this.n;
}.bind({ "n": 0 });

function $Step()
{
	return $();
}
