// The engine calls these as a match is set up.

/** @type {(settings: any) => void} */
function checkSettings(settings)
{
	const fault = FindFault(settings, {
		"Victory?": Is.OneOf(Referee.Victories), "ScoreLimit?": Is.positive, "TimeLimit?": Is.positive, "PopulationCap?": Is.Whole(1, 1000),
		"StartingResources?": Is.OneOf(Object.keys(Tuning.startingResources)), "StartingAge?": Is.Whole(1, Tuning.ages.length),
		"LockTeams?": Is.flag, "Cheats?": Is.flag, "Reveal?": Is.OneOf(["normal", "explored", "all"]), "Triggers?": Is.ListOf(Is.object)
	});
	if (fault)
		throw new Error(`in the match's settings, ${fault}`);
}

/** @type {(id: number, data: any, settings: any) => void} */
function seatPlayer(id, data, settings)
{
	const civs = [...System(IID_Catalogue).GetCivs().keys()];
	const fault = FindFault(data, {
		"Name?": Is.text, "Civ?": Is.OneOf([...civs, "random"]), "Team?": Is.Whole(-1, Tuning.colours.length), "Resources?": Is.price,
		"Color?": [value => /^#[0-9a-f]{6}$/i.test(value), "like #3465e0"]
	});
	if (fault)
		throw new Error(`in the settings of player ${id}, ${fault}`);
	const player = OfPlayer(id, IID_Player);
	player.name = data.Name || (data.AI ? `Computer ${id}, ${data.AI}` : `Player ${id}`);
	player.civ = civs.includes(data.Civ) ? data.Civ : civs[Math.floor(Math.random() * civs.length)];
	player.colour = data.Color ?? Tuning.colours[id];
	player.Receive(data.Resources ?? Tuning.startingResources[settings.StartingResources ?? "standard"]);
	OfPlayer(id, IID_Diplomacy).team = data.Team ?? -1;
}

/** @type {(settings: any) => void} Before the map's entities are placed. */
function LoadPlayerSettings(settings)
{
	checkSettings(settings);
	/** @type {any[]} */
	const seats = settings.PlayerData.filter((/** @type {any} */ data, /** @type {number} */ index) => data !== null || index > 0);
	if (seats.length >= Tuning.colours.length)
		throw new Error(`this game has seats for ${Tuning.colours.length - 1} players, not ${seats.length}`);
	const manager = System(IID_PlayerManager);
	manager.populationCap = settings.PopulationCap ?? Tuning.populationCap;
	manager.teamsLocked = settings.LockTeams ?? false;
	manager.cheatsAllowed = settings.Cheats ?? false;

	OfPlayer(manager.AddPlayer(), IID_Player).colour = Tuning.colours[GAIA];
	for (const data of seats)
		seatPlayer(manager.AddPlayer(), data ?? {}, settings);
	for (const player of [GAIA, ...manager.GetPlayers()])
		OfPlayer(player, IID_Diplomacy).JoinTeam();
	for (const player of manager.GetPlayers())
		OfPlayer(player, IID_Diplomacy).ShareSight();
}

/** @type {(player: number) => void} Beside its first building, or else its first unit. */
function crownKing(player)
{
	const { buildings, units } = System(IID_Census).Of(player);
	const host = buildings[0] ?? units[0];
	if (!host || System(IID_Census).Count(player, "King") > 0)
		return;
	PlaceBeside(Spawn("units/king", player, PlaceOf(host)), host);
}

/** @type {(settings: any) => void} After they are. */
function InitGame(settings)
{
	TriggerWords.Check(settings.Triggers ?? []);
	Engine.GetEntitiesWithInterface(IID_Cost).forEach(OfferToFinders);
	for (const player of System(IID_PlayerManager).GetPlayers())
	{
		const ages = [...System(IID_Catalogue).GetTechnologies()].filter(([, data]) => data.advancesTo <= settings.StartingAge);
		for (const [id] of ages.sort((a, b) => a[1].advancesTo - b[1].advancesTo))
			OfPlayer(player, IID_Research).Learn(id);
		if (settings.Victory === "regicide")
			crownKing(player);
		if (settings.Reveal === "explored")
			System(IID_RangeManager).ExploreMap(player);
	}
	if (settings.Reveal === "all")
		System(IID_RangeManager).SetLosRevealAll(-1, true);
	System(IID_Referee).Start(settings);
}

Engine.RegisterGlobal("LoadPlayerSettings", LoadPlayerSettings);
Engine.RegisterGlobal("InitGame", InitGame);
