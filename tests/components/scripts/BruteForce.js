/* exported Scenes */

// Compares range queries and sight with brute force, while entities are created, destroyed, moved and given away.

const VISIBILITIES = ["hidden", "fogged", "visible"];

const below = limit => Math.floor(Math.random() * limit);
const anywhere = () => below(280 * 16) / 16 - 12;
const ownerOf = entity => get(entity, IID_Ownership).GetOwner();
const placed = scene => (scene.all ?? []).filter(entity => get(entity, IID_Position).IsInWorld());

/** Throws unless the lists are equal. `scene.checks` counts the comparisons of lists that are not empty. */
function expect(scene, what, found, wanted)
{
	scene.checks = (scene.checks ?? 0) + (wanted.length > 0);
	if (uneval(found) !== uneval(wanted))
		throw new Error(`${what}: ${uneval(found)} and not ${uneval(wanted)}`);
}

/** Tops `scene.all` up to 70 entities, and makes a few random changes to them. */
function churn(scene)
{
	scene.all ??= [];
	scene.injured ??= {};
	scene.abnormal ??= {};
	while (scene.all.length < 70)
		scene.all.push(add(["walker", "house", "marker"][below(3)], anywhere(), anywhere(), below(4), below(7)));
	for (let left = below(8); left > 0; --left)
	{
		const index = below(scene.all.length);
		const entity = scene.all[index];
		const position = get(entity, IID_Position);
		const changes = [
			() => position.JumpTo(anywhere(), anywhere()),
			() => position.IsInWorld() && position.JumpTo(place(entity).x + below(48) / 16 - 1.5, place(entity).y + below(48) / 16 - 1.5),
			() => position.MoveOutOfWorld(),
			() => get(entity, IID_Ownership).SetOwner(below(4)),
			() => system(IID_RangeManager).SetEntityFlag(entity, "injured", scene.injured[entity] = !scene.injured[entity]),
			() => system(IID_RangeManager).SetEntityFlag(entity, "normal", !(scene.abnormal[entity] = !scene.abnormal[entity] && !below(4))),
			() =>
			{
				Engine.DestroyEntity(scene.all.splice(index, 1)[0]);
				Engine.FlushDestroyedEntities();
			}
		];
		changes[below(changes.length)]();
	}
}

function anyQuery(scene, mask)
{
	return {
		"source": scene.all[below(scene.all.length)],
		"min": below(2) * below(30),
		"max": below(8) ? below(120) : -1,
		"owners": [0, 1, 2, 3].filter(() => below(2)),
		"iid": [0, IID_UnitMotion, IID_Footprint][below(3)],
		mask,
		"sized": !below(2)
	};
}

/** What a range query should find, nearest first. */
function search(scene, { source, min, max, owners, iid, mask, sized })
{
	const size = entity => sized ? Math.ceil(get(entity, IID_Obstruction)?.GetSize() ?? 0) : 0;
	const matches = entity => entity !== source && owners.includes(ownerOf(entity)) && (!iid || get(entity, iid)) &&
		(mask & 1 && !scene.abnormal[entity] || mask & 2 && scene.injured[entity]);
	return !placed(scene).includes(source) ? [] : placed(scene).filter(matches)
		.map(entity => [entity, (place(entity).x - place(source).x) ** 2 + (place(entity).y - place(source).y) ** 2])
		.filter(([entity, square]) => square >= min ** 2 && (max < 0 || square <= (max + size(entity) + size(source)) ** 2))
		.sort((a, b) => a[1] - b[1] || a[0] - b[0]).map(([entity]) => entity);
}

/** For each player, which of the map's 65 by 65 corners it sees. It adds them to `scene.explored`. */
function look(scene)
{
	return [0, 1, 2, 3].map(player =>
	{
		const eyes = placed(scene).filter(entity => ownerOf(entity) === player && get(entity, IID_Vision)).map(place);
		const seen = new Uint8Array(65 * 65);
		const explored = (scene.explored ??= [])[player] ??= new Uint8Array(65 * 65);
		for (let z = 1; z < 64; ++z)
			for (let x = 1; x < 64; ++x)
				if (eyes.some(eye => (4 * x - Math.floor(eye.x)) ** 2 + (4 * z - Math.floor(eye.y)) ** 2 <= 400))
					seen[65 * z + x] = explored[65 * z + x] = 1;
		return seen;
	});
}

function groundVisibility(scene, seen, player, { x, y })
{
	const nearest = metres => Math.min(Math.max(Math.round(metres / 4), 0), 64);
	const corner = 65 * nearest(y) + nearest(x);
	const sources = player === 1 && scene.isShared ? [1, 2] : [player];
	return Math.max(...sources.map(each => seen[each][corner] + scene.explored[each][corner]));
}

/** Of the templates in use, only the house has a `VisualActor`, and only it stays in the fog. */
function entityVisibility(scene, seen, player, entity)
{
	const ground = get(entity, IID_Position).IsInWorld() ? groundVisibility(scene, seen, player, place(entity)) : 0;
	return ground === 1 && !get(entity, IID_Visual) ? 0 : ground;
}

const Scenes = {
	"ranges": {
		each()
		{
			const ranges = system(IID_RangeManager);
			for (const query of this.active ?? [])
				if (this.all.includes(query.source))
					expect(this, "active", [...get(query.source, IID_Ear).inRange[query.tag] ?? []].sort(), search(this, query).sort());
			churn(this);
			for (let i = 0; i < 10; ++i)
			{
				const query = anyQuery(this, 1);
				const found = ranges.ExecuteQuery(query.source, query.min, query.max, query.owners, query.iid, query.sized);
				expect(this, "one-off", found, search(this, query));
			}
			const query = anyQuery(this, 1 + below(2));
			query.tag = ranges.CreateActiveQuery(query.source, query.min, query.max, query.owners, query.iid, query.mask, query.sized);
			(this.active ??= []).push(query);
			if (below(2))
				ranges.EnableActiveQuery(query.tag);
			else
				expect(this, "reset", get(query.source, IID_Ear).inRange[query.tag] = ranges.ResetActiveQuery(query.tag), search(this, query));
		},
		end()
		{
			return this.checks;
		}
	},

	"sight": {
		each(tick)
		{
			const ranges = system(IID_RangeManager);
			let seen = look(this);
			for (const player of tick > 1 ? [1, 2] : [])
				expect(this, "messages", this.all.map(entity => get(entity, IID_Ear).seenBy[player] ?? 0),
					this.all.map(entity => entityVisibility(this, seen, player, entity)));
			churn(this);
			seen = look(this);
			for (const player of [1, 2, 3])
			{
				const points = Array.from({ "length": 100 }, () => ({ "x": anywhere(), "y": anywhere() }));
				expect(this, "ground", points.map(({ x, y }) => ranges.GetLosVisibilityPosition(x, y, player)),
					points.map(point => VISIBILITIES[groundVisibility(this, seen, player, point)]));
				expect(this, "entities", this.all.map(entity => ranges.GetLosVisibility(entity, player)),
					this.all.map(entity => VISIBILITIES[entityVisibility(this, seen, player, entity)]));
				expect(this, "percent", [ranges.GetPercentMapExplored(player)],
					[Math.floor(100 * this.explored[player].reduce((a, b) => a + b) / 63 ** 2)]);
			}
			if (tick === 20)
			{
				ranges.SetSharedLos(1, [1, 2]);
				this.isShared = true;
			}
		},
		end()
		{
			return this.checks;
		}
	}
};
