const $ = {};

function $Step()
{
	return typeof ($.wait ??= new Promise(() => {}));
}
