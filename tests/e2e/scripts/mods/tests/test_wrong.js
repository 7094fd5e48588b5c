TS_ASSERT(!global.leak);
try
{
	TS_ASSERT_EQUALS(1, "1");
}
catch
{
	// A failed assertion counts whatever is caught.
}
