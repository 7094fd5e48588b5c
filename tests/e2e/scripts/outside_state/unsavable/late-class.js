let $;

function $Step()
{
	return typeof ($ ??= class {});
}
