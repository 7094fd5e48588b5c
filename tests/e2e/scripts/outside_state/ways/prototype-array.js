function $() {}
$.prototype.log = [];

function $Step(tick)
{
	return new $().log.push(tick);
}
