let $;

function $Step()
{
	(this.$ ??= $ ??= { "n": 0 }).n++;
	return $.n;
}
