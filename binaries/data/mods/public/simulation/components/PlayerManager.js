/** The players of the match, and the settings that bind them all. */
class PlayerManager
{
	/** @type {number[]} By player; Gaia is the first. */
	entities = [];

	populationCap = Tuning.populationCap;
	teamsLocked = false;
	cheatsAllowed = false;

	/** @returns {number} The new player. */
	AddPlayer()
	{
		const entity = Engine.AddEntity("special/player");
		Query(entity, IID_Player).id = this.entities.length;
		return this.entities.push(entity) - 1;
	}

	/** @type {(player: number) => number} */
	GetPlayerByID(player)
	{
		return this.entities[player] ?? INVALID_ENTITY;
	}

	/** @returns {number} With Gaia. */
	GetNumPlayers()
	{
		return this.entities.length;
	}

	/** @returns {number[]} Without Gaia. */
	GetPlayers()
	{
		return [...this.entities.keys()].slice(1);
	}

	GetActivePlayers()
	{
		return this.GetPlayers().filter(player => OfPlayer(player, IID_Player).state === "active");
	}
}
Engine.RegisterSystemComponentType(IID_PlayerManager, "PlayerManager", PlayerManager);
