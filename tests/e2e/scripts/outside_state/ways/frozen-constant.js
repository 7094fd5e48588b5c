const $ = deepfreeze({ "Walk": {}, "Run": {} });

function $Step()
{
	return (this.$ ??= $.Run) === $.Run;
}
