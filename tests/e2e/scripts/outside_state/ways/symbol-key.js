const $Key = Symbol("key"),
	$ = {};

function $Step()
{
	return ($[$Key] = ($[$Key] ?? 0) + 1);
}
