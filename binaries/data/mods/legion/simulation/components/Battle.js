/** Each regiment is reviewed once in this many ticks. */
const REVIEW_TICKS = 64;

/** An army with less than this share standing has lost. */
const BREAKING_SHARE = 0.15;

/** Raises the armies, and judges who has won. */
class Battle extends Component
{
	/** Metres. */
	width = 0;
	height = 0;

	/** @type {{ raised: number, standing: number, regiments: number[] }[]} Player 1 comes first. */
	armies = [];

	/** @type {number | null} 0 for a draw. */
	winner = null;

	OnTurnStart()
	{
		if (this.armies.length > 0)
			return;
		const { units = 1000000, deploy = "lines" } = InitAttributes.settings;
		if (!Number.isInteger(units) || units < 2)
			throw new Error(`units is ${JSON.stringify(units)}; give a whole number from 2, as in --set units=100000`);
		if (deploy !== "lines" && deploy !== "melee")
			throw new Error(`deploy is ${JSON.stringify(deploy)}; choose lines or melee`);
		Engine.RequireRoom(units);
		const { width, height, posts } = PlanArmies(units, deploy);
		Object.assign(this, { width, height, "armies": [1, 2].map(() => ({ "raised": 0, "standing": 0, "regiments": [] })) });

		// The regiments come first, so that the soldiers' pages have no gaps.
		const first = Engine.AddEntities("regiment", posts.length);
		posts.forEach((post, index) =>
		{
			Engine.QueryInterface(first + index, IID_Regiment).Muster(post, post.facing > 0 ? 0 : height);
			const army = this.armies[post.player - 1];
			army.regiments.push(first + index);
			army.standing = army.raised += post.count;
		});
	}

	OnUpdate()
	{
		const turn = Engine.GetTick() % REVIEW_TICKS;
		const all = this.armies.map(army => army.regiments.map(entity => Engine.QueryInterface(entity, IID_Regiment)));
		all.forEach((regiments, side) =>
		{
			const enemies = all[1 - side].filter(regiment => regiment.standing > 0);
			for (let i = turn; i < regiments.length; i += REVIEW_TICKS)
				regiments[i].Review(enemies);
			this.armies[side].standing = regiments.reduce((sum, regiment) => sum + regiment.standing, 0);
		});
		if (this.winner === null && turn === 0)
			this.Judge();
	}

	Judge()
	{
		const [first, second] = this.armies.map(army => army.standing / army.raised);
		if (Math.min(first, second) >= BREAKING_SHARE)
			return;
		this.winner = first === second ? 0 : Number(second > first) + 1;
		Engine.EmitEvent("ended", { "winners": this.winner ? [this.winner] : [] });
		const winnerFirst = this.winner === 2 ? [...this.armies].reverse() : this.armies;
		const standing = winnerFirst.map(army => army.standing).join(" against ");
		print(`winner: ${this.winner ? `player ${this.winner}` : "nobody"}, with ${standing} standing\n`);
		Engine.EndMatch();
	}
}
Engine.RegisterSystemComponentType(IID_Battle, "Battle", Battle);
