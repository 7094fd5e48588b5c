function $() {}
$.prototype.Say = () => "first";

function $Step(tick)
{
	tick == 4 && ($.prototype.Say = () => "later");
	return new $().Say();
}
