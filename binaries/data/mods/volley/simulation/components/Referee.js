const PAUSE_MS = 500;

/** Sets up the court, has the ball served, and keeps the score. */
class Referee extends Component
{
	/** @type {Record<number, number>} By team, as is the next. */
	points = { "1": 0, "2": 0 };

	/** @type {Record<number, number>} */
	servers = {};

	rally = 0;

	OnTurnStart()
	{
		if (Engine.GetTick() > 1)
			return;
		for (const team of [1, 2])
		{
			this.AddPlayer(team, "players/quick", 3, -2);
			this.servers[team] = this.AddPlayer(team, "players/strong", 6, 2);
		}
		this.Serve(1);
	}

	/**
	 * @param {number} team
	 * @param {string} template
	 * @param {number} depth - Metres from the net.
	 * @param {number} z
	 * @returns {number}
	 */
	AddPlayer(team, template, depth, z)
	{
		const player = Engine.AddEntity(template);
		Engine.QueryInterface(player, IID_Ownership).SetOwner(team);
		Engine.QueryInterface(player, IID_Position).JumpTo(team === 1 ? -depth : depth, z);
		return player;
	}

	/** @param {number} team */
	Serve(team)
	{
		this.rally = 0;
		const ball = Engine.AddEntity("ball");
		const { x, y } = Engine.QueryInterface(this.servers[team], IID_Position).GetPosition2D();
		Engine.QueryInterface(ball, IID_Position).JumpTo(x, y);
		Engine.QueryInterface(this.servers[team], IID_Striker).Strike(ball);
	}

	/** @param {{ entity: number, from: number, to: number }} message */
	OnGlobalOwnershipChanged({ entity, from, to })
	{
		if (!Engine.QueryInterface(entity, IID_Ball))
			return;
		if (to !== INVALID_PLAYER)
		{
			++this.rally;
			return;
		}
		++this.points[from];
		print(`tick ${Engine.GetTick()}: team ${from} scores with hit ${this.rally}: ${this.points[1]} to ${this.points[2]}\n`);
		Engine.EmitEvent("point", { "team": from, "hits": this.rally });
		this.Sibling(IID_Timer).SetTimeout(this.entity, IID_Referee, "Serve", PAUSE_MS, from);
	}
}
Engine.RegisterSystemComponentType(IID_Referee, "Referee", Referee);
