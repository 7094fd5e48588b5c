const $ = new WeakMap();

function $Step(tick)
{
	$.set((this.$ ??= {}), [...($.get(this.$) ?? []), tick]);
	return $.get(this.$).length;
}
