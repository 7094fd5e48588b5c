const $ = [];

function $Step(tick)
{
	$.push(() => this.entity * tick);
	return $.length > 4 ? $.shift()() : 0;
}
