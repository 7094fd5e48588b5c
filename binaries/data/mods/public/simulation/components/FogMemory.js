/** @typedef {Place & { id: number, template: string, owner: number, angle: number, look: string }} Memory */

/** The columns of a row. PLAYERS has a bit for each who remembers it so; TEMPLATE and LOOK index `words`. */
const [ID, PLAYERS, TEMPLATE, LOOK, OWNER, X, Z, ANGLE, COLUMNS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** How many rows are held against the world in each tick. */
const ROWS_CHECKED = 6;

/**
 * What players last saw where they no longer see: others' buildings, and resources that have gone since. A long match leaves thousands of
 * rows, so they lie in one typed array, which costs the hash next to nothing.
 */
class FogMemory
{
	rows = new Float64Array(16 * COLUMNS);

	/** The end of the rows in use, and the next to check; both count numbers and not rows. */
	end = 0;
	cursor = 0;

	/** @type {string[]} */
	words = [];

	/** @type {(word: string) => number} */
	Intern(word)
	{
		return this.words.includes(word) ? this.words.indexOf(word) : this.words.push(word) - 1;
	}

	/** @type {(entity: number, players: number) => void} */
	Remember(entity, players)
	{
		if (this.end === this.rows.length)
		{
			const longer = new Float64Array(2 * this.end);
			longer.set(this.rows);
			this.rows = longer;
		}
		const { x, z } = PlaceOf(entity);
		const look = this.Intern(Query(entity, IID_Construction)?.GetLook() ?? "");
		const angle = Query(entity, IID_Position).GetRotation().y;
		this.rows.set([entity, players, this.Intern(RulesOf(entity).name), look, OwnerOf(entity), x, z, angle], this.end);
		this.end += COLUMNS;
	}

	/** @type {(entity: number) => void} For one that shows through fog, just before it goes: those who do not see that keep it. */
	NoteVanishing(entity)
	{
		let players = 0;
		for (const player of System(IID_PlayerManager).GetPlayers())
			if (System(IID_RangeManager).GetLosVisibility(entity, player) === "fogged")
				players |= 1 << player;
		if (players !== 0)
			this.Remember(entity, players);
	}

	/** @type {(entity: number, player: number) => void} */
	Forget(entity, player)
	{
		for (let row = this.end - COLUMNS; row >= 0; row -= COLUMNS)
			if (this.rows[row + ID] === entity)
				this.Strike(row, player);
	}

	/** @type {(row: number, player: number) => boolean} Whether that emptied the row, whose place the last one then takes. */
	Strike(row, player)
	{
		if ((this.rows[row + PLAYERS] &= ~(1 << player)) !== 0)
			return false;
		this.end -= COLUMNS;
		this.rows.copyWithin(row, this.end, this.end + COLUMNS);
		return true;
	}

	/** @type {(row: number, player: number) => boolean} */
	IsInSight(row, player)
	{
		return System(IID_RangeManager).GetLosVisibilityPosition(this.rows[row + X], this.rows[row + Z], player) === "visible";
	}

	/** @type {(player: number, which: "all" | "owned" | number) => Memory[]} All that the player remembers, what players owned, or one entity. */
	List(player, which)
	{
		const { rows, words } = this;
		const memories = [];
		for (let row = 0; row < this.end; row += COLUMNS)
			if (rows[row + PLAYERS] & 1 << player && (which === "all" || (which === "owned" ? rows[row + OWNER] > GAIA : which === rows[row + ID])) &&
				!this.IsInSight(row, player))
				memories.push({
					"id": rows[row + ID], "template": words[rows[row + TEMPLATE]], "owner": rows[row + OWNER], "x": rows[row + X], "z": rows[row + Z],
					"angle": rows[row + ANGLE], "look": words[rows[row + LOOK]]
				});
		return memories;
	}

	/** Nothing tells of ground that comes back into sight, so the rows are gone through in turn. */
	OnUpdate()
	{
		for (let checked = 0; checked < ROWS_CHECKED && checked * COLUMNS < this.end; ++checked)
		{
			const row = this.cursor = this.cursor + COLUMNS < this.end ? this.cursor + COLUMNS : 0;
			for (let player = 1, players = this.rows[row + PLAYERS]; players >> player !== 0; ++player)
				if (players & 1 << player && this.IsInSight(row, player) && this.Strike(row, player))
					break;
		}
	}
}
Engine.RegisterSystemComponentType(IID_FogMemory, "FogMemory", FogMemory);
