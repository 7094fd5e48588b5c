const $ = new WeakMap();

function $Step(tick)
{
	$.set(this, ($.get(this) ?? 0) + tick);
	return $.get(this);
}
