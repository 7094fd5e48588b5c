/* exported GenerateMap */

function* GenerateMap(settings)
{
	TS_ASSERT_DIFFER(settings.Seed, undefined);
	try
	{
		yield "half";
	}
	catch (error)
	{
		TS_ASSERT(error.message.includes("yielded value"));
	}
}
