let $;

function $Step()
{
	$ ??= { "key": Symbol("late") };
	return ($[$.key] = ($[$.key] ?? 0) + 1);
}
