Object.assign(Main.prototype, {
	Each()
	{
		const { ranges, below, shuffle, placed, ownerOf, expect } = churn(this);
		const size = entity => Math.ceil(get(entity, IID_Obstruction)?.GetSize() ?? 0);
		const brute = ({ source, min, max, owners, iid, mask, sized }) =>
			!placed().includes(source)
				? []
				: placed()
					.map(entity => [entity, (place(entity).x - place(source).x) ** 2 + (place(entity).y - place(source).y) ** 2])
					.filter(
						([entity, square]) =>
							entity != source &&
								owners.includes(ownerOf(entity)) &&
								(!iid || get(entity, iid)) &&
								(mask & 1 || this.injured?.[entity]) &&
								square >= min ** 2 &&
								(max < 0 || square <= (max + (sized ? size(entity) + size(source) : 0)) ** 2)
					)
					.sort((a, b) => a[1] - b[1] || a[0] - b[0])
					.map(([entity]) => entity);
		const ask = mask => ({
			"source": this.all[below(this.all.length)],
			"min": below(2) * below(30),
			"max": below(8) ? below(120) : -1,
			"owners": [0, 1, 2, 3].filter(() => below(2)),
			"iid": [0, IID_UnitMotion, IID_Footprint][below(3)],
			mask,
			"sized": !below(2)
		});
		for (const query of this.standing ?? [])
			if (this.all.includes(query.source))
				expect("standing", [...(get(query.source, IID_Ear).inRange[query.tag] ?? [])].sort(), brute(query).sort());
		shuffle();
		for (let i = 0; i < 10; ++i)
		{
			const query = ask(1);
			expect("one-off", ranges.ExecuteQuery(query.source, query.min, query.max, query.owners, query.iid, query.sized), brute(query));
		}
		const query = ask(1 + below(2));
		query.tag = ranges.CreateActiveQuery(query.source, query.min, query.max, query.owners, query.iid, query.mask, query.sized);
		(this.standing ??= []).push(query);
		if (below(2))
			ranges.EnableActiveQuery(query.tag);
		else
			expect("reset", (get(query.source, IID_Ear).inRange[query.tag] = ranges.ResetActiveQuery(query.tag)), brute(query));
	},

	End()
	{
		return this.checks;
	}
});
