const $ = [];

function $Step()
{
	$.length ||
		[1, 2].forEach(n =>
			$.push(
				() => ++n,
				() => n
			)
		);
	$[0]();
	return [$[1](), $[3]()];
}
