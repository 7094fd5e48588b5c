let $;

function $Step(tick)
{
	return ($ ??= (() =>
	{
		let n = tick;
		return () => ++n;
	})())();
}
