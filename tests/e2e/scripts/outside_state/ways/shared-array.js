const $ = { "list": [] };

function $Step()
{
	(this.$ ??= $.list).push(1);
	return $.list.length;
}
