/* exported main */

/** A `SettingsScript` that reports all that it is given, in one more setting. */
function main(files)
{
	return (settings, given, own, type) =>
	{
		settings.Report = [type, given.Weather, own.Weather, files.ReadJSONFile("simulation/data/counter.json").step].join(" ");
	};
}
