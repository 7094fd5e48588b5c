let $;

function $Step()
{
	return typeof ($ ??= (
		waiting => () =>
			waiting
	)(new Promise(() => {})));
}
