let $;

function $Step()
{
	return ($ ??= function(step)
	{
		return (this.n += step);
	}.bind({ "n": 0 }, 2))();
}
