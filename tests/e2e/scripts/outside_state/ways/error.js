let $;

function $Step(tick)
{
	return [$?.message, $ instanceof RangeError, ($ = new RangeError(tick))];
}
