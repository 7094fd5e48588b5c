const FIRST_LEVEL = "meadow";

/** What the heroes have, and where they go next. Each level is a new world, with a new Quest. */
class Quest extends Component
{
	/** @type {number[]} Player 1 comes first. */
	heroes = [];

	coins = 0;
	keys = 0;
	falls = 0;
	isWon = false;

	Begin()
	{
		// Only what was given to LoadLevel or RestartLevel outlives the last world.
		Object.assign(this, Engine.GetCarried());
		const start = Engine.GetMapObjects().find(({ name }) => name === "start");
		if (!start)
			throw new Error(`the map ${Engine.GetLevel()} needs an object with the name "start"`);
		for (let player = 1; player <= InitAttributes.settings.PlayerData.length; ++player)
		{
			const hero = Engine.AddEntity("hero");
			Engine.QueryInterface(hero, IID_Position).JumpTo(start.position.x, start.position.z);
			Engine.QueryInterface(hero, IID_Ownership).SetOwner(player);
			this.heroes.push(hero);
		}
	}

	/**
	 * @param {number} player
	 * @returns {ComponentOf<"Hero"> | null}
	 */
	GetHero(player)
	{
		return Engine.QueryInterface(this.heroes[player - 1] ?? INVALID_ENTITY, IID_Hero);
	}

	/**
	 * @param {number} entity
	 * @returns {boolean} Whether a hero is at it.
	 */
	IsTouched(entity)
	{
		const { x, y } = Engine.QueryInterface(entity, IID_Position).GetPosition2D();
		return this.heroes.some(hero =>
		{
			const place = Engine.QueryInterface(hero, IID_Position).GetPosition2D();
			return Math.hypot(place.x - x, place.y - y) < 0.7;
		});
	}

	/** @param {{ Coins?: string, Keys?: string, Wins?: string }} gift */
	Receive({ Coins, Keys, Wins })
	{
		// A template's values are strings; + makes a number of one.
		this.coins += +(Coins ?? 0);
		this.keys += +(Keys ?? 0);
		this.isWon ||= Wins === "true";
	}

	/** @returns {boolean} Whether there was one. */
	UseKey()
	{
		if (this.keys === 0)
			return false;
		--this.keys;
		return true;
	}

	GoToNextLevel()
	{
		Engine.LoadLevel(Engine.GetTileMap()?.properties.next ?? FIRST_LEVEL, { "coins": this.coins, "falls": this.falls });
		// These calls take effect in their order when the tick ends, so this saves the new level.
		Engine.SaveGame("checkpoint");
	}

	Restart()
	{
		if (this.isWon)
			Engine.LoadLevel(FIRST_LEVEL);
		else
			Engine.RestartLevel();
		Engine.DeleteSavedGame("checkpoint");
	}

	Fall()
	{
		const falls = this.falls + 1;
		if (Engine.ListSavedGames().includes("checkpoint"))
			Engine.LoadGame("checkpoint", { falls });
		else
			Engine.RestartLevel({ ...Engine.GetCarried(), falls });
	}

	/** @param {{ falls: number }} carried */
	Resume({ falls })
	{
		this.falls = falls;
		for (const hero of Engine.GetComponentsWithInterface(IID_Hero))
			hero.Steer(0, 0);
	}
}
Engine.RegisterSystemComponentType(IID_Quest, "Quest", Quest);
