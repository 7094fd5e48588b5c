const $ = new WeakSet();

function $Step()
{
	return $.has(this) ? $.delete(this) : $.add(this) && "added";
}
