/** @typedef {{ right: number, ahead: number }} Slot - From the formation's middle, in units of the spacing. */

/** @type {(count: number, width: number) => Slot[]} Rows from the front, each from the left. */
function inRows(count, width)
{
	const rows = Math.ceil(count / width);
	return Array.from({ "length": count }, (_, index) =>
	{
		const row = Math.floor(index / width);
		return { "right": index % width - (Math.min(width, count - row * width) - 1) / 2, "ahead": (rows - 1) / 2 - row };
	});
}

/** @type {(count: number) => number} */
const lineWidth = count => Math.ceil(Math.sqrt(count * 3));

/** @type {Record<string, (count: number) => Slot[]>} Each gives the most exposed slots first. */
const Formations = {
	"line": count => inRows(count, lineWidth(count)),
	"box": count => inRows(count, Math.ceil(Math.sqrt(count)))
		.sort((a, b) => Math.max(Math.abs(b.right), Math.abs(b.ahead)) - Math.max(Math.abs(a.right), Math.abs(a.ahead))),
	"staggered": count => inRows(count, lineWidth(count))
		.map(({ right, ahead }, index) => ({ "right": 2 * right + Math.floor(index / lineWidth(count)) % 2, "ahead": 2 * ahead })),
	"flank": count => inRows(count, lineWidth(count)).map(({ right, ahead }) => ({ "right": right + (right < 0 ? -2.5 : 2.5), ahead }))
};

/** @type {(rules: any) => number} Those who fight hand to hand go first, and those who cannot fight last. */
function rankOf(rules)
{
	return rules.classes.has("Siege") ? 2 : !rules.classes.has("Military") ? 3 : rules.Attack?.Missile ? 1 : 0;
}

/** @type {(places: Place[]) => Place} */
function centreOf(places)
{
	return { "x": places.reduce((sum, { x }) => sum + x, 0) / places.length, "z": places.reduce((sum, { z }) => sum + z, 0) / places.length };
}

/** @type {(units: number[], goal: Place, Type: typeof OrderWalk, queued: boolean) => void} All must move alike, by land or by sea. */
function march(units, goal, Type, queued)
{
	const members = units.map(entity =>
	{
		const ai = Query(entity, IID_UnitAI);
		return { ai, "rules": RulesOf(entity), "from": queued && ai.orders.at(-1)?.GetWaypoint() || ai.GetWhereabouts() };
	});
	const centre = centreOf(members.map(member => member.from));
	const ahead = Heading(centre, goal);
	const { spacing, gatherRange, shortestMarch } = Tuning.formation;
	const step = spacing * (members[0].rules.classes.has("Ship") ? 2 : 1);
	/** @type {(place: Place) => number} */
	const rightOf = ({ x, z }) => x * ahead.z - z * ahead.x;

	const slots = Formations[members[0].ai.formation](members.length);
	const marching = queued || Distance(centre, goal) < shortestMarch ? [] :
		members.filter(({ ai, rules, from }) => rules.UnitMotion && !ai.holder && Distance(from, centre) < gatherRange);
	const leader = marching.length > 1 ? LeadMarch(marching.map(({ ai }) => ai.entity), centre, goal) : INVALID_ENTITY;

	members.sort((a, b) => rankOf(a.rules) - rankOf(b.rules));
	for (let rank = 0, first = 0; first < members.length; ++rank)
	{
		// Within a rank, those on the left take the slots on the left, so that few ways cross.
		const peers = members.filter(({ rules }) => rankOf(rules) === rank).sort((a, b) => rightOf(a.from) - rightOf(b.from));
		const theirs = slots.slice(first, first += peers.length).sort((a, b) => a.right - b.right);
		peers.forEach((member, index) =>
		{
			const [right, forward] = [theirs[index].right * step, theirs[index].ahead * step];
			const order = new Type(OnMap(goal.x + ahead.z * right + ahead.x * forward, goal.z - ahead.x * right + ahead.z * forward));
			if (leader && marching.includes(member))
				order.march = { leader, right, "ahead": forward };
			member.ai.Give(order, queued);
		});
	}
}

/** @type {(units: number[], goal: Place, Type: typeof OrderWalk, queued: boolean) => void} Gives each unit its own slot about the goal. */
function MoveInFormation(units, goal, Type, queued)
{
	for (const afloat of [false, true])
	{
		const group = units.filter(unit => IsA(unit, "Ship") === afloat);
		if (group.length > 0)
			march(group, goal, Type, queued);
	}
}

/** @type {(units: number[]) => void} Those who stand together take up their formation where they are, facing as the first does. */
function FormUp(units)
{
	const group = units.filter(unit => Distance(PlaceOf(unit), PlaceOf(units[0])) < Tuning.formation.gatherRange);
	if (group.length < 2)
		return;
	const { x, z } = centreOf(group.map(PlaceOf));
	const angle = Query(group[0], IID_Position).GetRotation().y;
	MoveInFormation(group, OnMap(x + Math.sin(angle), z + Math.cos(angle)), OrderWalk, false);
}

Engine.RegisterGlobal("FormUp", FormUp);
Engine.RegisterGlobal("Formations", Formations);
Engine.RegisterGlobal("MoveInFormation", MoveInFormation);
