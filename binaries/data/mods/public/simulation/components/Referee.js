/** @typedef {{ kind: "wonder" | "relics", player: number, entity: number, endsAt: number }} Countdown */

const MINUTE_MS = 60000;

/** Once a second, asks the scenario's triggers and then judges who has lost and who has won. */
class Referee
{
	/** "none" leaves all but resigning to a scenario's triggers. */
	static Victories = ["standard", "conquest", "regicide", "score", "time", "none"];

	victory = "standard";
	scoreLimit = 0;
	timeLimit = 0;

	/** @type {Countdown[]} */
	countdowns = [];

	/** @type {{ winners: number[], reason: string } | null} */
	result = null;

	/** @type {(settings: any) => void} */
	Start({ Victory = "standard", ScoreLimit = Tuning.endings.scoreLimit, TimeLimit = Tuning.endings.timeLimitMinutes })
	{
		this.victory = Victory;
		this.scoreLimit = Victory === "score" ? ScoreLimit : 0;
		this.timeLimit = Victory === "time" ? TimeLimit * MINUTE_MS : 0;
		System(IID_Timer).SetInterval(SYSTEM_ENTITY, IID_Referee, "Judge", 1000, 1000);
		System(IID_Timer).SetInterval(SYSTEM_ENTITY, IID_Referee, "Sample", 0, Tuning.score.sampleMs);
	}

	Sample()
	{
		for (const player of this.result ? [] : System(IID_PlayerManager).GetPlayers())
			OfPlayer(player, IID_Statistics).Sample();
	}

	Judge()
	{
		if (!this.result)
			System(IID_Triggers).Ask();
		if (this.result || this.victory === "none")
			return;
		// All are judged before any falls, so that two who fall in the same second both lose.
		const census = System(IID_Census);
		for (const player of this.GetActive())
			if (this.victory === "regicide" && census.Count(player, "King") === 0)
				this.Fell(player, "lost the king");
			else if (census.Count(player, "Vital") === 0)
				this.Fell(player, "was conquered");
		this.JudgeSurvivors();
		if (!this.result && this.victory === "standard")
			this.JudgeCountdowns();
		if (!this.result && (this.scoreLimit > 0 || this.timeLimit > 0))
			this.JudgeScores();
	}

	/** @returns {number[]} */
	GetActive()
	{
		return System(IID_PlayerManager).GetActivePlayers();
	}

	/** @type {(player: number) => number[]} Those who would share the player's victory, the player too. */
	GetSide(player)
	{
		const diplomacy = OfPlayer(player, IID_Diplomacy);
		return this.GetActive().filter(other =>
			other === player || diplomacy.alliedVictory && diplomacy.IsMutualAlly(other) && OfPlayer(other, IID_Diplomacy).alliedVictory);
	}

	JudgeSurvivors()
	{
		const active = this.GetActive();
		// A match that began with a single side is a sandbox, and goes on until somebody has fallen.
		if (active.length < System(IID_PlayerManager).GetPlayers().length && active.every(player => this.GetSide(player).length === active.length))
			this.End(active, this.victory === "regicide" ? "regicide" : "conquest");
	}

	/** @returns {Omit<Countdown, "endsAt">[]} Each standing wonder, and the side that houses every relic. */
	ListClaims()
	{
		/** @type {Omit<Countdown, "endsAt">[]} */
		const claims = [];
		const active = this.GetActive();
		for (const player of active)
			if (System(IID_Census).Count(player, "Wonder") > 0)
				for (const entity of System(IID_Census).Of(player).buildings)
					if (IsA(entity, "Wonder") && IsFinished(entity))
						claims.push({ "kind": "wonder", player, entity });
		const held = new Map(active.map(player => [player, CountRelics(player)]));
		const keepers = active.filter(player => held.get(player) &&
			this.GetSide(player).reduce((sum, ally) => sum + (held.get(ally) ?? 0), 0) === Engine.GetEntitiesWithInterface(IID_Relic).length);
		const player = keepers.find(keeper => this.countdowns.some(running => running.kind === "relics" && running.player === keeper)) ?? keepers[0];
		return player ? [...claims, { "kind": "relics", player, "entity": INVALID_ENTITY }] : claims;
	}

	JudgeCountdowns()
	{
		const before = this.countdowns;
		this.countdowns = this.ListClaims().map(claim =>
			before.find(({ kind, player, entity }) => kind === claim.kind && player === claim.player && entity === claim.entity) ??
			{ ...claim, "endsAt": Now() + MINUTE_MS * (claim.kind === "wonder" ? Tuning.endings.wonderMinutes : Tuning.endings.relicMinutes) });
		for (const countdown of new Set([...before, ...this.countdowns]))
			if (before.includes(countdown) !== this.countdowns.includes(countdown))
				Engine.EmitEvent("countdown", { ...countdown, "running": this.countdowns.includes(countdown) });
		const over = this.countdowns.find(({ endsAt }) => endsAt <= Now());
		if (over)
			this.Crown(over.player, over.kind);
	}

	JudgeScores()
	{
		const active = this.GetActive();
		const scores = active.map(player => OfPlayer(player, IID_Statistics).GetScore().total);
		const best = Math.max(...scores);
		if (this.scoreLimit > 0 ? best >= this.scoreLimit : Now() >= this.timeLimit)
			this.End([...new Set(active.filter((_, index) => scores[index] === best).flatMap(player => this.GetSide(player)))], this.victory);
	}

	/** @type {(player: number, reason: string) => void} Its units stand idle, and its queues are emptied. */
	Fell(player, reason)
	{
		OfPlayer(player, IID_Player).state = "defeated";
		for (const entity of System(IID_RangeManager).GetEntitiesByPlayer(player))
		{
			const unit = Query(entity, IID_UnitAI);
			unit?.Stop();
			if (unit)
				unit.stance = "passive";
			Query(entity, IID_ProductionQueue)?.OnOwnershipChanged({ "from": player });
		}
		Engine.EmitEvent("defeated", { player, reason });
	}

	/** @type {(player: number, reason: string) => void} */
	Defeat(player, reason)
	{
		if (this.result || OfPlayer(player, IID_Player).state !== "active")
			return;
		this.Fell(player, reason);
		this.JudgeSurvivors();
	}

	/** @type {(player: number, reason: string) => void} */
	Crown(player, reason)
	{
		if (!this.result)
			this.End(this.GetSide(player), reason);
	}

	/** @type {(winners: number[], reason: string) => void} */
	End(winners, reason)
	{
		this.Sample();
		for (const player of this.GetActive())
			if (winners.includes(player))
				OfPlayer(player, IID_Player).state = "won";
			else
				this.Fell(player, "was beaten");
		this.result = { winners, reason };
		System(IID_RangeManager).SetLosRevealAll(-1, true);
		Engine.EmitEvent("ended", this.result);

		const seconds = Math.floor(Now() / 1000);
		const names = winners.map(player => `player ${player} (${OfPlayer(player, IID_Player).name})`).join(", ") || "nobody";
		print(`winner: ${names}, by ${reason}, at ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}\n`);
		Engine.EndMatch();
	}
}
Engine.RegisterSystemComponentType(IID_Referee, "Referee", Referee);
