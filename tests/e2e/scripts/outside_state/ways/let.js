let $ = 0;

function $Step()
{
	return ++$;
}
