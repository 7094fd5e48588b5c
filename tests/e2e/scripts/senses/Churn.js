/* exported churn */

/** With each `shuffle`, entities are born, die, jump, creep, leave the world and change hands. `main` holds the state. */
function churn(main)
{
	const ranges = system(IID_RangeManager),
		below = limit => Math.floor(Math.random() * limit);
	const anywhere = () => below(280 * 16) / 16 - 12;
	const shuffle = () =>
	{
		main.all ??= [];
		while (main.all.length < 70)
			main.all.push(add(["walker", "house", "marker"][below(3)], anywhere(), anywhere(), below(4), below(7)));
		for (let left = below(8); left > 0; --left)
		{
			const index = below(main.all.length),
				entity = main.all[index],
				position = get(entity, IID_Position);
			[
				() => position.JumpTo(anywhere(), anywhere()),
				() =>
					position.IsInWorld() && position.JumpTo(place(entity).x + below(48) / 16 - 1.5, place(entity).y + below(48) / 16 - 1.5),
				() => position.MoveOutOfWorld(),
				() => get(entity, IID_Ownership).SetOwner(below(4)),
				() =>
				{
					ranges.SetEntityFlag(entity, "injured", ((main.injured ??= {})[entity] = !main.injured[entity]));
				},
				() =>
				{
					Engine.DestroyEntity(main.all.splice(index, 1)[0]);
					Engine.FlushDestroyedEntities();
				}
			][below(6)]();
		}
	};
	const placed = () => (main.all ?? []).filter(entity => get(entity, IID_Position).IsInWorld());
	const ownerOf = entity => get(entity, IID_Ownership).GetOwner();
	const expect = (what, found, wanted) =>
	{
		main.checks = (main.checks ?? 0) + (wanted.length > 0);
		if (uneval(found) != uneval(wanted))
			throw new Error(`${what}: ${uneval(found)} and not ${uneval(wanted)}`);
	};
	return { ranges, below, anywhere, shuffle, placed, ownerOf, expect };
}
