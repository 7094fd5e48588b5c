/* exported main */

// Completes a match's settings as 0 A.D.'s set-up screen would, from the data files in which a mod lists its choices.

/**
 * @typedef {Record<string, any>} Settings
 * @typedef {object} Files
 * @property {(path: string) => any} ReadJSONFile
 * @property {(path: string) => boolean} FileExists
 * @property {(folder: string, pattern: string, recursive: boolean) => string[]} ListDirectoryFiles
 */

const CHOICES = "simulation/data/settings/";

/** @type {<T>(list: T[]) => T} */
const pick = list => list[Math.floor(Math.random() * list.length)];

/** @type {(path: string, folder: string) => string} */
const nameOf = (path, folder) => path.slice(folder.length, -".json".length);

/** @type {(list: Settings[]) => Settings | undefined} */
const findDefault = list => list.find(each => each.Default);

/** @type {(list: Settings[]) => string[]} */
const namesOf = list => list.map(each => each.Name);

/**
 * @param {string} what
 * @param {unknown} value
 * @param {unknown[]} choices
 * @returns {any} The value, or else one drawn from the choices.
 */
function choose(what, value, choices)
{
	// Drawn in any case, so that fixing one choice leaves the others as they were.
	const drawn = pick(choices);
	if (value !== undefined && value !== "random" && !choices.includes(value))
		throw new Error(`there is no ${what} ${JSON.stringify(value)}; choose from ${choices.join(", ")}`);
	return value === undefined || value === "random" ? drawn : value;
}

/**
 * Settles the options that a random map offers, such as its biome.
 * @param {Files} files
 * @param {Settings} settings
 * @param {Settings} own
 * @param {Settings} given
 */
function chooseMapOptions(files, settings, own, given)
{
	const biomes = "maps/random/rmbiome/";
	const supported = own.SupportedBiomes;
	if (supported)
		settings.Biome = choose("biome", given.Biome, Array.isArray(supported) ? supported :
			files.ListDirectoryFiles(biomes + supported, "*.json", false).map(path => nameOf(path, biomes)));
	const idsOf = (/** @type {Settings[]} */ list) => list.map(each => each.Id);
	if (Array.isArray(own.Daytime))
		settings.Daytime = choose("daytime", given.Daytime, idsOf(own.Daytime));
	if (own.Landscapes)
		settings.Landscape = choose("landscape", given.Landscape, idsOf(own.Landscapes.flatMap((/** @type {Settings} */ group) => group.Items)));
	if (own.TeamPlacements)
		settings.TeamPlacement = choose("team placement", given.TeamPlacement, own.TeamPlacements);
	if (own.PlayerPlacements)
		settings.PlayerPlacement = choose("player placement", given.PlayerPlacement, own.PlayerPlacements);
	if (own.WaterLevels)
		settings.waterLevel = choose("water level", given.waterLevel ?? findDefault(own.WaterLevels)?.Name, namesOf(own.WaterLevels));
	if (own.SeaLevelRise)
		settings.SeaLevelRiseTime ??= own.SeaLevelRise.Default;
}

/**
 * @param {Files} files
 * @param {Settings} settings
 * @param {Settings[]} defaults - From player 0 on.
 */
function completePlayers(files, settings, defaults)
{
	const folder = "simulation/data/civs/";
	const civs = files.ListDirectoryFiles(folder, "*.json", false).map(path => files.ReadJSONFile(path));
	const selectable = civs.filter(civ => civ.SelectableInGameSetup).map(civ => civ.Code);
	if (settings.PlayerData.length >= defaults.length)
		throw new Error(`this game has at most ${defaults.length - 1} players`);
	settings.PlayerData = settings.PlayerData.map((/** @type {Settings} */ entry, /** @type {number} */ index) =>
	{
		const { Name, Color, AIDiff } = defaults[index + 1];
		const isKnown = civs.some(civ => civ.Code === entry.Civ);
		const drawn = choose("civilisation", isKnown ? undefined : entry.Civ, selectable);
		const player = { Name, Color, "Team": -1, ...entry, "Civ": isKnown ? entry.Civ : drawn, "AI": entry.AI || false };
		return entry.AI ? { AIDiff, "AIBehavior": "balanced", ...player } : player;
	});
}

/**
 * @param {Settings} settings
 * @param {Settings | undefined} choices - From Release 28 on they list kinds of cap, each with a default of its own.
 */
function completePopulation(settings, choices)
{
	/** @type {Settings[] | undefined} */
	const kinds = choices?.Data;
	if (kinds)
		settings.PopulationCapType = choose("kind of population cap", settings.PopulationCapType ?? findDefault(kinds)?.Name, namesOf(kinds));
	// A team cannot share a cap while its members come and go.
	if (kinds && settings.PopulationCapType === "team")
		settings.LockTeams = true;
	settings.PopulationCap ??= (kinds?.find(kind => kind.Name === settings.PopulationCapType)?.Options ?? choices)?.Default;
}

/**
 * @param {Files} files
 * @param {Settings} settings
 * @param {Settings} given
 */
function completeRules(files, settings, given)
{
	const read = (/** @type {string} */ name) => files.FileExists(CHOICES + name) ? files.ReadJSONFile(CHOICES + name) : undefined;
	const defaultOf = (/** @type {string} */ name) => findDefault(read(name)?.Data ?? []);
	completePopulation(settings, read("population_capacities.json"));
	settings.StartingResources ??= defaultOf("starting_resources.json")?.Resources;
	settings.Size ??= defaultOf("map_sizes.json")?.Tiles;
	settings.Ceasefire ??= 0;
	const folder = `${CHOICES}victory_conditions/`;
	const conditions = new Map(files.ListDirectoryFiles(folder, "*.json", false).map(path => [nameOf(path, folder), files.ReadJSONFile(path).Data]));
	settings.VictoryConditions = [settings.VictoryConditions ?? [...conditions.keys()].filter(name => conditions.get(name).Default)].flat();
	// A map may name the condition of a mod that is not loaded. The user may not.
	if (given.VictoryConditions === undefined)
		settings.VictoryConditions = settings.VictoryConditions.filter((/** @type {string} */ name) => conditions.has(name));
	const scripts = settings.VictoryConditions.flatMap((/** @type {string} */ name) =>
		conditions.get(choose("victory condition", name, [...conditions.keys()])).Scripts ?? []);
	// NonVisualTrigger.js prints the players' statistics at the end.
	const reporter = ["scripts/NonVisualTrigger.js"].filter(path => files.FileExists(`maps/${path}`));
	settings.TriggerScripts = [...new Set([...reporter, ...scripts, ...settings.TriggerScripts ?? []])];
}

/**
 * @param {Files} files
 * @returns {(settings: Settings, given: Settings, own: Settings, type: string) => void}
 */
function main(files)
{
	return (settings, given, own, type) =>
	{
		if (type === "random")
			chooseMapOptions(files, settings, own, given);
		if (files.FileExists(`${CHOICES}player_defaults.json`))
		{
			settings.AISeed = given.AISeed ?? settings.Seed;
			completePlayers(files, settings, files.ReadJSONFile(`${CHOICES}player_defaults.json`).PlayerData);
			completeRules(files, settings, given);
		}
	};
}
