Engine.RegisterGlobal("Story", function*()
{
	const target = Put("buildings/tower", 2, 62, 130);
	yield 1;
	Do(1, "attack", { "entities": [Put("units/trebuchet_packed", 1, 60, 65)], target });
	yield () => !IsPresent(target);
	say(Ask("GetHealth", All("units/trebuchet")), All("gaia/rubble").length);
});
