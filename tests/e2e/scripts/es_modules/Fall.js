export function Fall()
{
	try
	{
		throw new Error("first");
	}
	catch
	{
		throw new Error("uncaught");
	}
}

Fall();
