// Each tick makes a few random writes, through references that were kept from earlier ticks.

const pick = list => list[below(list.length)];
const below = limit => Math.floor(Math.random() * limit);
const key = () => "key" + below(6);

let outside = 0;

/** Components come to share these, and a save must name them by their paths. */
const SHARED = [{ "made": "at load" }, Object.freeze([1, 2])];

const notes = new WeakMap();

class Point
{
	x = 1;
}
Engine.RegisterGlobal("Point", Point);

/** What it saves depends on a variable that no component holds. */
class Gauge
{
	Serialize()
	{
		return outside;
	}

	Deserialize() {}
}
Engine.RegisterGlobal("Gauge", Gauge);

const boxes = [];
const records = [];
const arrays = [];
const maps = [];
const sets = [];
const views = [];
const dates = [];

/** Notes an object for later writes, in place of an older one if there are many. */
function keep(list, object)
{
	list[list.length < 24 ? list.length : below(24)] = object;
	return object;
}

function wide(count)
{
	return Object.fromEntries(Array.from({ "length": count }, (_, i) => ["key" + i, i]));
}

function dictionary()
{
	const object = wide(12);
	delete object.key3;
	return object;
}

const PRIMITIVES = [
	() => below(5), () => below(1e9), Math.random, () => pick([null, undefined, true, false, NaN, -0, ""]),
	() => "text " + below(1e6), () => "a rope that is too long to be held inline ".repeat(2) + below(100), () => BigInt(below(1e9)) << 70n
];
const primitive = () => pick(PRIMITIVES)();

const MAKERS = [
	() => keep(records, {}), () => keep(records, { "key0": primitive() }), () => keep(records, wide(20)), () => keep(records, dictionary()),
	() => keep(records, new Point()), () => keep(records, Object.create(null)),
	() => keep(arrays, []), () => keep(arrays, [primitive(), 2]), () => keep(arrays, new Array(pick([30, 700])).fill(1)),
	() => keep(maps, new Map([[1, primitive()]])), () => keep(sets, new Set([primitive()])),
	() => keep(views, new (pick([Uint8Array, Int16Array, Float32Array, Float64Array]))(pick([1, 3, 40, 1500]))),
	() => keep(views, new Uint8Array(pick(views).buffer)), () => pick(views).buffer,
	() => pick(SHARED), () => boxes[0]?.template.Size ?? {}, () => pick(boxes)?.held ?? {}
];
const RARE_MAKERS = [() => keep(dates, new Date(0)), () => new Gauge(), () => pick(boxes), () => pick([records, arrays, maps].map(pick))];
// Most of the rare ones are written in every hash. Odd seeds have none, so that whole pages can be still.
const object = () => pick(InitAttributes.seed % 2 || below(8) ? MAKERS : RARE_MAKERS)();
const value = () => below(4) ? primitive() : object();

function addBox()
{
	const box = Engine.QueryInterface(Engine.AddEntity(pick(["box", "crate"])), IID_Box);
	boxes.push(box);
	box.held = object();
}

/** A native component of some box, if that has one. */
const native = iid => Engine.QueryInterface(pick(boxes).entity, iid);

/** Runs long enough to be compiled by each tier, and writes only at its end. */
function writeWhenHot(target, name, turns)
{
	for (let i = 0; i <= turns; ++i)
		if (i >= turns - 1 || i < 2)
			target[name] = i + outside % 100;
}

const WRITES = [
	() => ++pick(boxes).count,
	() => { pick(boxes).held = object(); },
	() => { pick(boxes)[key()] = value(); },
	() => delete pick(boxes)[pick(["count", "held", key()])],
	() => { boxes[0].text = "young " + below(1e6); },
	() => { pick(records)[key()] = value(); },
	() => { pick(records)[pick([0, 1, 2, 1e6])] = value(); },
	() => delete pick(records)[pick([0, 1, key()])],
	() =>
	{
		// The same slot and value, under another name.
		const record = pick(records);
		const name = Object.keys(record).at(-1);
		const old = record[name];
		if (delete record[name])
			record[key()] = old;
	},
	() => Reflect.defineProperty(pick(records), key(), { "enumerable": below(2) === 0, "writable": below(2) === 0 }),
	() => Reflect.setPrototypeOf(pick(records), pick([null, Object.prototype, Point.prototype])),
	() => below(4) || pick([Object.freeze, Object.seal, Object.preventExtensions])(pick(pick([records, arrays]))),
	() => { pick(arrays)[pick([0, 1, 5, 29, 699, 5000])] = value(); },
	() => pick(arrays).push(value()),
	() => pick(arrays)[pick(["pop", "shift", "reverse"])](),
	() => pick(arrays).unshift(value()),
	() => { pick(arrays).length = below(40); },
	() => delete pick(arrays)[below(3)],
	() => { pick(pick([arrays, maps, views])).note = primitive(); },
	() => pick(maps).set(below(3) ? below(4) : value(), value()),
	() => pick(maps).delete(below(4)),
	() => pick(sets).add(below(2) ? below(4) : value()),
	() => pick(sets).delete(below(4)),
	() => pick(pick([maps, sets])).clear(),
	() => { const view = pick(views); view[pick([0, view.length - 1, below(view.length)])] = below(100); },
	() => pick(dates).setTime(below(1e9)),
	() => ++outside,
	() => writeWhenHot(pick(boxes), "count", pick([5, 200, 20000])),
	() => writeWhenHot(pick(pick([arrays, views])), 0, pick([5, 200, 20000])),
	() => native(IID_Ownership)?.SetOwner(below(4)),
	() => native(IID_Position)?.JumpTo(below(50), below(50)),
	// The second is too long to be held in place, and has the same length each time.
	() => native(IID_Visual)?.SetVariant("look", pick(["new", "a look with a long name "]) + below(10)),
	// An equal object, which only a save can tell from the old one.
	() => { const box = pick(boxes); box.held = Array.isArray(box.held) ? box.held.slice() : box.held; },
	addBox,
	() => Engine.DestroyEntity(boxes.splice(1 + below(boxes.length - 1), 1)[0].entity),
	// Enough garbage to fill the nursery.
	() => { for (let i = below(2) * 60000; i > 0; --i) globalThis.garbage = [i, "young " + i]; }
];

const RARE_WRITES = [
	() => { Point.prototype.Serialize = Point.prototype.Serialize ? undefined : () => 1; },
	() => { Box.prototype.Serialize = Box.prototype.Serialize === null ? undefined : null; },
	() => boxes.forEach(box => ++box.count),
	() => InitAttributes.seed === 4 && notes.set(pick(records), outside)
];

class Writer
{
	OnUpdate()
	{
		if (boxes.length === 0)
		{
			keep(views, new Uint8Array(1));
			keep(dates, new Date(0));
			MAKERS.forEach(make => make());
			boxes.push(Engine.QueryInterface(Engine.AddEntity("box"), IID_Box));
			for (let i = 0; i < 70; ++i)
				addBox();
		}
		for (let left = below(4); left > 0; --left)
			try
			{
				pick(below(Box.prototype.Serialize === null ? 5 : 200) ? WRITES : RARE_WRITES)();
			}
			catch (error)
			{
				// Some of the objects are frozen.
				if (!(error instanceof TypeError))
					throw error;
			}
	}
}
Engine.RegisterSystemComponentType(IID_Writer, "Writer", Writer);
