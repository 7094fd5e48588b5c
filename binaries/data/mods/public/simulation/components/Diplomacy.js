/** How a player stands towards each of the others. Units attack enemies unbidden, neutrals when ordered, and allies never. */
class Diplomacy extends Component
{
	/** From 0, or -1 for none. */
	team = -1;

	/** @type {string[]} By player. */
	stances = [];

	/** @type {number[]} */
	enemies = [];

	/** Whether the player will share a victory with allies. */
	alliedVictory = true;

	/** @returns {number} */
	get player()
	{
		return this.Sibling(IID_Player).id;
	}

	/** Sets the stances from the teams. Every player must have one by now. */
	JoinTeam()
	{
		this.stances = [GAIA, ...System(IID_PlayerManager).GetPlayers()].map(other =>
		{
			if (other === this.player || this.team >= 0 && this.team === OfPlayer(other, IID_Diplomacy).team)
				return "ally";
			return other === GAIA ? "neutral" : "enemy";
		});
		this.enemies = this.List("enemy");
	}

	/** @type {(stance: string) => number[]} A player is its own ally. */
	List(stance)
	{
		return [...this.stances.keys()].filter(other => this.stances[other] === stance);
	}

	/** @type {(other: number) => boolean} */
	IsAlly(other)
	{
		return this.stances[other] === "ally";
	}

	/** @type {(other: number) => boolean} */
	IsEnemy(other)
	{
		return this.stances[other] === "enemy";
	}

	/** @type {(other: number) => boolean} */
	IsMutualAlly(other)
	{
		return this.IsAlly(other) && OfPlayer(other, IID_Diplomacy).IsAlly(this.player);
	}

	/** @type {(other: number, stance: string) => void} */
	SetStance(other, stance)
	{
		this.stances[other] = stance;
		this.enemies = this.List("enemy");
		this.ShareSight();
		OfPlayer(other, IID_Diplomacy).ShareSight();
		Engine.BroadcastMessage(MT_DiplomacyChanged, { "player": this.player });
		Engine.EmitEvent("diplomacy", { "from": this.player, "to": other, stance });
	}

	ShareSight()
	{
		const spies = this.Sibling(IID_Player).rules.Spies;
		const sources = System(IID_PlayerManager).GetPlayers().filter((/** @type {number} */ other) => spies || this.IsMutualAlly(other));
		System(IID_RangeManager).SetSharedLos(this.player, sources);
	}

	/** @returns {string} Why the other kings cannot be shown for a moment, or "". */
	BuyTreason()
	{
		if (System(IID_Referee).victory !== "regicide" || System(IID_Census).Count(this.player, "Castle") === 0)
			return "Treason needs a castle, in a game of regicide";
		if (!this.Sibling(IID_Player).TryPay(Tuning.treason.cost))
			return this.Sibling(IID_Player).FindShortage(Tuning.treason.cost);
		const kings = System(IID_PlayerManager).GetActivePlayers().filter((/** @type {number} */ other) => !this.IsAlly(other))
			.flatMap((/** @type {number} */ owner) => System(IID_Census).Of(owner).units.filter((/** @type {number} */ unit) => IsA(unit, "King"))
				.map((/** @type {number} */ king) => ({ owner, ...Query(king, IID_UnitAI).GetWhereabouts() })));
		for (const king of kings)
			Spawn(Tuning.treason.template, this.player, king);
		Engine.EmitEvent("treason", { "player": this.player, kings });
		return "";
	}
}
Engine.RegisterComponentType(IID_Diplomacy, "Diplomacy", Diplomacy);
