Object.assign(Main.prototype, {
	Each(tick)
	{
		const { ranges, anywhere, shuffle, placed, ownerOf, expect } = churn(this);
		const NAMES = ["hidden", "fogged", "visible"];
		const look = () =>
			[0, 1, 2, 3].map(player =>
			{
				const eyes = placed()
					.filter(entity => ownerOf(entity) == player && get(entity, IID_Vision))
					.map(place);
				const seen = new Uint8Array(65 * 65),
					explored = ((this.explored ??= [])[player] ??= new Uint8Array(65 * 65));
				for (let z = 1; z < 64; ++z)
					for (let x = 1; x < 64; ++x)
						if (eyes.some(eye => (4 * x - Math.floor(eye.x)) ** 2 + (4 * z - Math.floor(eye.y)) ** 2 <= 400))
							seen[65 * z + x] = explored[65 * z + x] = 1;
				return seen;
			});
		const corner = metres => Math.min(Math.max(Math.round(metres / 4), 0), 64);
		const judge = (seen, player, { x, y }) =>
			Math.max(
				...[player, ...(player == 1 && tick > 20 ? [2] : [])].map(
					each => seen[each][65 * corner(y) + corner(x)] + this.explored[each][65 * corner(y) + corner(x)]
				)
			);
		const appears = (seen, player, entity) =>
		{
			const ground = placed().includes(entity) ? judge(seen, player, place(entity)) : 0;
			return ground == 1 && !get(entity, IID_Visual) ? 0 : ground;
		};
		let seen = look();
		for (const player of tick > 1 ? [1, 2] : [])
			expect(
				"messages",
				this.all.map(entity => get(entity, IID_Ear).seenBy[player] ?? 0),
				this.all.map(entity => appears(seen, player, entity))
			);
		shuffle();
		seen = look();
		for (const player of [1, 2, 3])
		{
			const points = Array.from({ "length": 100 }, () => ({ "x": anywhere(), "y": anywhere() }));
			expect(
				"ground",
				points.map(({ x, y }) => ranges.GetLosVisibilityPosition(x, y, player)),
				points.map(point => NAMES[judge(seen, player, point)])
			);
			expect(
				"entities",
				this.all.map(entity => ranges.GetLosVisibility(entity, player)),
				this.all.map(entity => NAMES[appears(seen, player, entity)])
			);
			expect(
				"percent",
				[ranges.GetPercentMapExplored(player)],
				[Math.floor((100 * this.explored[player].reduce((a, b) => a + b)) / 63 ** 2)]
			);
		}
		if (tick == 20)
			ranges.SetSharedLos(1, [1, 2]);
	},

	End()
	{
		return this.checks;
	}
});
