/* exported main */

// Merges the user's settings with those of the map.

/**
 * @typedef {Record<string, any>} Settings
 *
 * @callback CompleteSettings Adds to the merged settings; see `SettingsScript` in MapExtensions.h.
 * @param {Settings} settings
 * @param {Settings} given - The user's.
 * @param {Settings} own - The map's.
 * @param {string} type - "scenario", "skirmish" or "random".
 * @returns {void}
 */

/**
 * @param {unknown} list
 * @returns {Settings[]} From player 1 on. A map may lead with null or "" for player 0.
 */
function listPlayers(list)
{
	if (list !== undefined && !Array.isArray(list))
		throw new Error("PlayerData must be an array, with an object for each player");
	return (list ?? []).slice(list?.length && !list[0] ? 1 : 0).map(entry => entry && typeof entry === "object" ? entry : {});
}

/**
 * @param {CompleteSettings[]} steps
 * @returns {(given: Settings, own: Settings, type: string) => Settings}
 */
function main(steps)
{
	return (given, own, type) =>
	{
		const settings = { ...own, ...given };
		const [ownPlayers, givenPlayers] = [listPlayers(own.PlayerData), listPlayers(given.PlayerData)];
		const count = Math.max(ownPlayers.length, givenPlayers.length, given.Players ?? (ownPlayers.length ? 0 : 2));
		// There may be more entries than seats, for players that only scripts control.
		if (!(count <= 64))
			throw new Error("Players must be a number, and PlayerData can have at most 64 entries");
		// A skirmish map fixes where players start, and leaves who they are to the user.
		const base = (/** @type {number} */ index) => ({ ...ownPlayers[index], ...type === "skirmish" && { "AI": false, "Civ": undefined } });
		settings.PlayerData = Array.from({ "length": count }, (_, index) => ({ ...base(index), ...givenPlayers[index] }));
		settings.Seed = given.Seed ?? 0;
		for (const complete of steps)
			complete(settings, given, own, type);
		return settings;
	};
}
