class $Kind
{
	#n = 0;

	#Add()
	{
		return ++this.#n;
	}

	Next()
	{
		return this.#Add();
	}
}
let $;

function $Step()
{
	return ($ ??= new $Kind()).Next();
}
