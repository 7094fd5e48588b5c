/* exported GenerateMap */

Engine.LoadLibrary("level");

function* GenerateMap(settings)
{
	yield 50;
	print(`${settings.PlayerPlacement} ${settings.waterLevel}\n`);
	return new Level();
}
