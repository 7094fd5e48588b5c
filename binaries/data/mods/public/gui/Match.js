/* exported Match */

/** What is known of the match, from the viewpoint of one player or of an observer. */
const Match = {
	/** The player that this machine commands, or 0. */
	"seat": 0,

	/** Whose eyes the world is seen through; -1 sees all. */
	"viewer": -1,

	/** The player that an observer has chosen to follow. */
	"followed": -1,

	"facts": /** @type {MatchFacts} */ ({}),
	"status": /** @type {Status | undefined} */ (undefined),

	/** @type {number[]} Packed, by player. */
	"colours": [],

	/** Game seconds. */
	"time": 0,

	"factsPoll": new Poll(0.3, () => /** @type {MatchFacts} */ (World.Ask("GetMatch"))),
	"statusPoll": new Poll(0.15, /** @returns {Status} */ () => World.Ask("GetStatus", Match.Subject())),

	"remembered": new Poll(0.2, /** @returns {Remembered[]} */ () => Match.viewer > 0 ? World.Ask("GetRemembered", Match.viewer) : []),

	Refresh()
	{
		const facts = this.factsPoll.Get();
		if (facts !== this.facts)
			this.colours = facts.players.map(({ colour }) => packColour(colour));
		this.facts = facts;
		this.time = World.GetTick() * World.GetTickMs() / 1000;
		this.seat = Game.GetSeats()[0] ?? 0;
		this.viewer = this.IsPlaying() ? this.seat : this.followed;
		this.status = this.Subject() > 0 ? this.statusPoll.Get(String(this.Subject())) : undefined;
	},

	/** @returns {boolean} */
	IsPlaying()
	{
		return this.seat > 0 && !this.facts.ended && this.facts.players[this.seat]?.state === "active";
	},

	/** @returns {number} The player whose stores and alerts are shown, or 0. */
	Subject()
	{
		return this.viewer > 0 ? this.viewer : this.seat;
	},

	/** @type {(player: number) => string} */
	NameOf: player => Match.facts.players[player]?.name ?? "",

	/** @type {(player: number) => string} Lightened, to be read on a dark panel. */
	InkOf: player => `#${[0, 8, 16].map(shift => Math.round(70 + 0.725 * (Match.colours[player] >> shift & 255)).toString(16)).join("")}`,

	/** @type {(type: string, details?: object) => void} */
	Send(type, details)
	{
		if (this.seat > 0)
			Game.Send(this.seat, { type, ...details });
	}
};
