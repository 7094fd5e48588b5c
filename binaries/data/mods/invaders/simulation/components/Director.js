/** @typedef {{ move: number, fire: boolean }} Input */

const MOST_PILOTS = 8;

/** The course of a game: waves, lives and scores. */
class Director extends Component
{
	/** @type {"unstarted" | "ready" | "fighting" | "over"} */
	phase = "unstarted";
	wave = 0;

	/** @type {{ score: number, lives: number, input: Input }[]} Player 1 comes first. */
	pilots = [];

	/** @type {number[]} Those that end with the game. */
	timers = [];

	OnTurnStart()
	{
		if (this.phase !== "unstarted")
			return;
		const { Players, PlayerData } = InitAttributes.settings;
		const count = Math.min(Math.max(Math.floor(Players) || 1, PlayerData?.length ?? 1), MOST_PILOTS);
		this.pilots = Array.from({ "length": count }, () => ({ "score": 0, "lives": 0, "input": { "move": 0, "fire": false } }));
		this.Begin();
	}

	Begin()
	{
		for (const entity of Engine.GetEntitiesWithInterface(IID_Position))
			Engine.DestroyEntity(entity);
		Engine.FlushDestroyedEntities();
		this.wave = 0;
		this.timers.push(this.Sibling(IID_Timer).SetInterval(this.entity, IID_Director, "CountSecond", 1000, 1000));
		this.pilots.forEach((pilot, index) =>
		{
			Object.assign(pilot, { "score": 0, "lives": Tuning.lives });
			this.Launch(index + 1);
		});
		this.NextWave();
	}

	/**
	 * @param {string} method
	 * @param {number} delay
	 * @param {unknown} [data]
	 */
	Later(method, delay, data)
	{
		this.timers.push(this.Sibling(IID_Timer).SetTimeout(this.entity, IID_Director, method, delay, data));
	}

	/** @param {number} player */
	Launch(player)
	{
		Spawn("ship", Tuning.field.width * player / (this.pilots.length + 1), Tuning.field.shipLine, player);
	}

	NextWave()
	{
		this.phase = "ready";
		++this.wave;
		PlaySound("audio/wave.wav");
		this.BuildShields();
		this.Later("Fight", Tuning.readyMs);
	}

	BuildShields()
	{
		for (const collider of Engine.GetComponentsWithInterface(IID_Collider))
			if (collider.template.Group === "shield")
				Engine.DestroyEntity(collider.entity);
		/** @type {{ count: number, top: number, block: number, plan: string[] }} */
		const { count, top, block, plan } = Tuning.shields;
		for (let shield = 1; shield <= count; ++shield)
			plan.forEach((line, row) => [...line].forEach((mark, column) =>
			{
				const x = Math.round(Tuning.field.width * shield / (count + 1)) + (column - (line.length - 1) / 2) * block;
				if (mark === "#")
					Spawn("shield", x, top + row * block);
			}));
	}

	Fight()
	{
		this.phase = "fighting";
		this.Sibling(IID_Swarm).Muster(this.wave);
	}

	CountSecond()
	{
		if (this.phase === "fighting")
			this.Sibling(IID_Scheduler).CountSecond();
	}

	/** @param {{ turnLength: number }} message */
	OnUpdate_MotionFormation({ turnLength })
	{
		const outcome = this.phase === "fighting" && this.Sibling(IID_Swarm).March(turnLength);
		if (outcome === "landed")
			this.End();
		if (outcome !== "beaten")
			return;
		print(`tick ${Engine.GetTick()}: wave ${this.wave} cleared; score ${this.pilots.map(pilot => pilot.score).join(" and ")}\n`);
		this.NextWave();
	}

	/** @param {{ entity: number }} message */
	OnGlobalDied({ entity })
	{
		const player = OwnerOf(entity);
		const pilot = this.pilots[player - 1];
		if (!pilot || !Engine.QueryInterface(entity, IID_InputActions))
			return;
		Engine.EmitEvent("shipLost", { player });
		if (this.phase === "over")
			return;
		if (--pilot.lives > 0)
			this.Later("Launch", Tuning.respawnMs, player);
		else if (this.pilots.every(({ lives }) => lives === 0))
			this.End();
	}

	End()
	{
		this.phase = "over";
		for (const timer of this.timers.splice(0))
			this.Sibling(IID_Timer).CancelTimer(timer);
		for (const pilot of this.pilots)
			pilot.lives = 0;
		for (const ship of Engine.GetEntitiesWithInterface(IID_InputActions))
			if (Engine.QueryInterface(ship, IID_Health)?.IsAlive())
				Engine.QueryInterface(ship, IID_Health).Die(INVALID_PLAYER);
		PlaySound("audio/over.wav");
		print(`tick ${Engine.GetTick()}: game over in wave ${this.wave}; score ${this.pilots.map(pilot => pilot.score).join(" and ")}\n`);
	}

	/** @param {number} player */
	Restart(player)
	{
		if (this.phase === "over" && this.pilots[player - 1])
			this.Begin();
	}

	/**
	 * @param {number} player
	 * @param {number} points
	 * @returns {boolean} Whether there is such a player.
	 */
	Award(player, points)
	{
		const pilot = this.pilots[player - 1];
		if (!pilot)
			return false;
		const earned = () => Math.floor(pilot.score / Tuning.extraLifeEvery);
		const before = earned();
		pilot.score += points;
		if (earned() > before && pilot.lives > 0)
		{
			++pilot.lives;
			PlaySound("audio/life.wav");
		}
		return true;
	}

	/**
	 * @param {number} player
	 * @param {Input} input
	 */
	SetInput(player, input)
	{
		if (this.pilots[player - 1])
			this.pilots[player - 1].input = input;
	}

	/**
	 * @param {number} player
	 * @returns {Input}
	 */
	GetInput(player)
	{
		return this.pilots[player - 1]?.input ?? { "move": 0, "fire": false };
	}
}
Engine.RegisterSystemComponentType(IID_Director, "Director", Director);
