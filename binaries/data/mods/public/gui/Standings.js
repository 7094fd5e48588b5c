/* exported Standings */

/** Down the right side of the view: what could end the match, research under way, and the scores. */
const Standings = {
	/** @type {(text: string, y: number, colour: string, room?: number) => Box} With `room` left free at its right. */
	Write(text, y, colour, room = 0)
	{
		const style = /** @type {TextStyle} */ ({ "size": 14, "font": "bold", colour });
		const width = Draw.MeasureText(text, style) + room + 14;
		const box = { "x": Camera.width - width, y, width, "height": 18 };
		Draw.Rect(box.x, y, width, box.height, "#000000a0");
		Draw.Text(text, box.x + 6, y + 1, style);
		return box;
	},

	Draw()
	{
		const { players, countdowns, time, victory, timeLimit, scoreLimit } = Match.facts;
		let y = Camera.height;
		for (const { id, name, score, age, state } of players.slice(1).sort((a, b) => a.score - b.score))
		{
			y -= 18;
			const text = `${id === Match.followed ? "> " : ""}${name}  ${score}  ${state === "defeated" ? "out" : ["I", "II", "III", "IV"][age - 1]}`;
			const box = this.Write(text, y, Match.InkOf(id));
			if (Match.IsPlaying())
				continue;
			Skin.nextCovers.push(box);
			if (Ui.AddControl(box).clicked)
				Match.followed = id === Match.followed ? -1 : id;
		}
		y -= 8;
		const lines = [
			...countdowns.map(({ kind, player, endsAt }) => `${Match.NameOf(player)} wins by ${kind} in ${clockText(endsAt - time)}`),
			...victory === "time" ? [`The best score wins in ${clockText(timeLimit - time)}`] : [],
			...victory === "score" ? [`The first to ${scoreLimit} wins`] : []
		];
		for (const line of lines)
			this.Write(line, y -= 18, Theme.accent);
		for (const { name, progress } of Match.status?.researching ?? [])
		{
			this.Write(name, y -= 18, Theme.text, 66);
			Skin.Bar({ "x": Camera.width - 68, "y": y + 5, "width": 60, "height": 8 }, progress, Theme.accent);
		}
	}
};
