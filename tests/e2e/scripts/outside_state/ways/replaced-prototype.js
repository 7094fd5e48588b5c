const $A = { "v": "a" },
	$B = { "v": "b" },
	$ = Object.create($A);

function $Step()
{
	return Object.setPrototypeOf($, $.v == "a" ? $B : $A).v;
}
