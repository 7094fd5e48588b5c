const $ = [0, 1].map(() =>
{
	let id = 0;
	return () => ++id;
});

function $Step(tick)
{
	return $[tick % 3 ? 0 : 1]();
}
