Engine.RegisterGlobal("InitGame", settings =>
{
	if (settings.Weather === "hail")
		throw new Error(`"Weather" must be rain, not "${settings.Weather}"`);
	if (settings.Crash)
		settings.missing.field = 1; // !error as a match is set up on maps/crash.map
});
