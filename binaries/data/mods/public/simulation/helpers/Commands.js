/** @typedef {(player: number, command: any) => string | void} Handler - Gives the reason for a refusal, and has then changed nothing. */

/** The most entities in one command. */
const MOST_ENTITIES = 1000;

/** Every kind of command, with the fields that it takes. `Verbs*.js` fill it. */
const Commands = {
	/** @type {Map<string, { shape: Shape, handler: Handler }>} */
	"kinds": new Map(),

	"id": Is.Whole(0, 2 ** 31 - 1),

	/** @type {[Test, string]} */
	"coordinate": [value => Number.isFinite(value) && value >= 0 && value <= System(IID_Terrain).GetMapSize(), "metres, on the map"],

	/** @type {[Test, string]} */
	"player": [value => System(IID_PlayerManager).GetPlayers().includes(value), "a player"],

	/** @type {(type: string, shape: Shape, handler: Handler) => void} */
	Add(type, shape, handler)
	{
		this.kinds.set(type, { shape, handler });
	},

	/**
	 * Its `entities` become those of the sender's that have the interface.
	 * @type {(type: string, iid: number, shape: Shape, handler: Handler) => void}
	 */
	AddFor(type, iid, shape, handler)
	{
		this.Add(type, { "entities": Is.ListOf(this.id), "queued?": Is.flag, ...shape }, (player, command) =>
		{
			if (command.entities.length > MOST_ENTITIES)
				return `A command takes at most ${MOST_ENTITIES} entities`;
			// Orders are given a moment before they run, so some may have died or been upgraded since.
			/** @type {number[]} */
			const living = [...new Set(command.entities.map((/** @type {number} */ entity) => System(IID_Successors).GetLatest(entity)))]
				.filter(entity => Query(entity, IID_Health)?.share > 0);
			if (living.some(entity => OwnerOf(entity) !== player))
				return "That is not yours to command";
			const entities = living.filter(entity => Query(entity, iid));
			return entities.length === 0 ? "Nothing chosen can do that" :
				handler(player, { ...command, entities, "queued": command.queued ?? false });
		});
	}
};

/** @type {Handler} */
function tryCommand(player, command)
{
	const kind = Commands.kinds.get(command?.type);
	if (!kind)
		return "There is no such command";
	if (player <= GAIA || !OfPlayer(player, IID_Player) || OfPlayer(player, IID_Player).state !== "active" && command.type !== "chat")
		return "You are not in the game";
	const fault = FindFault(command, kind.shape);
	return fault ? `In ${command.type}, ${fault}` : kind.handler(player, command);
}

/** @type {(player: number, command: any) => void} */
function ProcessCommand(player, command)
{
	const reason = tryCommand(player, command);
	if (reason)
		Engine.EmitEvent("refused", { player, reason });
}

Engine.RegisterGlobal("Commands", Commands);
Engine.RegisterGlobal("ProcessCommand", ProcessCommand);
