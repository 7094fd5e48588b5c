const $ = new Set("ab");

function $Step()
{
	$.delete("abc"[dice(3)]);
	$.add("abc"[dice(3)]);
	return [...$].join();
}
