import { Field, Spawn } from "../helpers/Field.js";

const COINS = 3;
const POINTS_TO_WIN = 10;
const PAUSE_MS = 3000;

/** Starts the game and keeps the score. As a system component, it is on SYSTEM_ENTITY and in no template. */
export class Referee extends Component
{
	/** Player 1 comes first. */
	seats: { runner: number, score: number }[] = [];

	/** The player who has won this round, or 0. */
	winner = 0;

	/** The settings are not there yet in Init, so the game begins in the first tick. */
	OnTurnStart()
	{
		if (this.seats.length > 0)
			return;
		const { Players, PlayerData } = InitAttributes.settings;
		const count = Math.max(Players ?? 1, PlayerData?.length ?? 1);
		for (let player = 1; player <= count; ++player)
		{
			const runner = Spawn("runner", Field.width * player / (count + 1), Field.height / 2);
			Engine.QueryInterface(runner, IID_Ownership).SetOwner(player);
			this.seats.push({ runner, "score": 0 });
		}
		for (let coin = 0; coin < COINS; ++coin)
			this.DropCoin();
	}

	GetPlayers(): number[]
	{
		return this.seats.map((_, index) => index + 1);
	}

	GetRunner(player: number): number
	{
		return this.seats[player - 1]?.runner ?? INVALID_ENTITY;
	}

	DropCoin()
	{
		// Math.random gives the same numbers on every machine.
		Spawn("coin", 1 + Math.random() * (Field.width - 2), 1 + Math.random() * (Field.height - 2));
	}

	/** OnCollected would get only what is posted to this entity. OnGlobalCollected gets it for any. */
	OnGlobalCollected({ player, points }: CollectedMessage)
	{
		const timer = this.Sibling(IID_Timer);
		timer.SetTimeout(this.entity, IID_Referee, "DropCoin", 500);
		if (this.winner !== 0 || (this.seats[player - 1].score += points) < POINTS_TO_WIN)
			return;
		this.winner = player;
		print(`tick ${Engine.GetTick()}: player ${player} wins\n`);
		timer.SetTimeout(this.entity, IID_Referee, "NextRound", PAUSE_MS);
	}

	NextRound()
	{
		this.winner = 0;
		for (const seat of this.seats)
			seat.score = 0;
	}
}
Engine.RegisterSystemComponentType(IID_Referee, "Referee", Referee);
