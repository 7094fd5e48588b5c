const $ = (function*()
{
	for (let i = 0; ; ++i)
		yield i;
})();

function $Step()
{
	return $.next().value;
}
