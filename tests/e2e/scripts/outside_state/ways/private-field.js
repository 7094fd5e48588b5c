const $ = new (class
{
	#n = 0;

	Next()
	{
		return ++this.#n;
	}
})();

function $Step()
{
	return $.Next();
}
