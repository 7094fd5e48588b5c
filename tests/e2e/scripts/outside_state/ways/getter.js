const $ = {
	"n": 0,
	get "next"()
	{
		return ++this.n;
	}
};

function $Step()
{
	return $.next;
}
