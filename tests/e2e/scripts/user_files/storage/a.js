Storage.Set("a", 1);
try
{
	Storage.Set("b", "x".repeat(17 << 20));
}
catch (error)
{
	warn(error.message);
}
