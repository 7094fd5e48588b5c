/* exported Standings */

/** Down the right side of the view: what could end the match, research under way, and the scores. */
const Standings = {
	Draw()
	{
		const { players, countdowns, time, victory, timeLimit, scoreLimit } = Match.facts;
		const right = Camera.width - 10;
		let y = Camera.height - 4;
		for (const { id, name, score, age, state } of players.slice(1).sort((a, b) => a.score - b.score))
		{
			y -= 18;
			const text = `${id === Match.followed ? "> " : ""}${name}  ${score}  ${state === "defeated" ? "out" : ["I", "II", "III", "IV"][age - 1]}`;
			const width = Skin.Label(text, right, y, { "size": 14, "font": "bold", "align": 1, "colour": Match.InkOf(id) });
			if (Match.IsPlaying())
				continue;
			const box = { "x": right - width, y, width, "height": 18 };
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
			Skin.Label(line, right, y -= 20, { "align": 1, "colour": Theme.accent });
		for (const { name, progress } of Match.status?.researching ?? [])
		{
			Skin.Label(name, right - 66, y -= 18, { "size": 14, "align": 1 });
			Skin.Bar({ "x": right - 60, "y": y + 5, "width": 60, "height": 8 }, progress, Theme.accent);
		}
	}
};
