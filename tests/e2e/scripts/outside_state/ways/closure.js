const $ = (() =>
{
	let id = 0;
	return () => ++id;
})();

function $Step()
{
	return $();
}
