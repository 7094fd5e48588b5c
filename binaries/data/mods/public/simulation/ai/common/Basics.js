/* exported TILE, Kind, Is, Distance, Least, Closest, CentreOf, Ids, Minutes, Send, Spend, Having */

/** @typedef {{ x: number, z: number }} Place */
/** @typedef {Place & { id: number, template: string }} Thing */
/** @typedef {Thing & { order: string, target?: number, job?: string, holder?: number, relic?: number }} Unit */
/** @typedef {Thing & { finished: boolean, health: number, queue?: string[] }} Building */
/** @typedef {Record<string, number>} Price */
/** @typedef {{ id: string, cost: Price, age: number, building?: string, advancesTo?: number, upgrades?: object, affects?: string[] }} Option */

/**
 * How well a computer plays. A list has an entry for each age. All levels have the same rules and the same sight as a person.
 * @typedef {object} Level
 * @property {number} roundTicks - From one round of thought to the next.
 * @property {number[]} villagers - How many it trains, and then moves on to the next age.
 * @property {number} lastAge
 * @property {number} townCentres
 * @property {number[]} producers - Buildings that train soldiers.
 * @property {number[]} soldiers - The most that it keeps when it is not under attack.
 * @property {number[]} wave - The fewest that it attacks with.
 * @property {number} peaceMinutes - Before its first attack.
 * @property {boolean} studies - Whether it researches more than the ages.
 * @property {boolean} counters - Whether it trains what beats the enemies that it has seen.
 * @property {number} castles
 * @property {number} monks
 * @property {number} fishers - This and the next two count where it must cross water.
 * @property {number} transports
 * @property {number} warships
 */

const TILE = 4;

/**
 * @typedef {{ name: string, classes: Set<string>, tiles: number, job?: string, at?: string, drops: string[], shoots: boolean, seats:
 * number }} Traits
 */

/** @type {Map<string, Traits>} It follows from the templates alone, so it need not be saved. */
const kinds = new Map();

/** @type {(template: string) => Traits} */
function Kind(template)
{
	let kind = kinds.get(template);
	if (!kind)
	{
		const { Identity, Footprint, ResourceSupply, Offer, DropSite, Battery, GarrisonHolder } = World.GetTemplate(template);
		kinds.set(template, kind = {
			// A property's name is interned, and so is far quicker to look up than a text from JSON.
			"name": Object.keys({ [template]: 0 })[0],
			"classes": new Set(Identity?.Classes._string.split(/\s+/)), "tiles": Math.round((Footprint?.Square?.["@width"] ?? TILE) / TILE),
			"job": ResourceSupply?.Job, "at": Offer?.At, "shoots": Battery !== undefined, "seats": +(GarrisonHolder?.Capacity ?? 0),
			"drops": DropSite?.From === "Villager" ? DropSite.Resources._string.split(/\s+/) : []
		});
	}
	return kind;
}

/** @type {(thing: { template: string }, name: string) => boolean} */
function Is(thing, name)
{
	return Kind(thing.template).classes.has(name);
}

/** @type {<T extends { template: string }>(things: T[], name: string) => T[]} */
function Having(things, name)
{
	return things.filter(thing => Is(thing, name));
}

/** @type {(a: Place, b: Place) => number} */
function Distance(a, b)
{
	return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

/** @type {<T>(items: T[], measure: (item: T) => number) => T | undefined} One that measures Infinity is never chosen. */
function Least(items, measure)
{
	let best;
	let least = Infinity;
	for (const item of items)
	{
		const value = measure(item);
		if (value < least)
		{
			best = item;
			least = value;
		}
	}
	return best;
}

/** @type {<T extends Place>(items: T[], place: Place) => T | undefined} */
function Closest(items, place)
{
	return Least(items, item => Distance(item, place));
}

/** @type {(places: Place[]) => Place} */
function CentreOf(places)
{
	return { "x": places.reduce((sum, { x }) => sum + x, 0) / places.length, "z": places.reduce((sum, { z }) => sum + z, 0) / places.length };
}

/** @type {(things: Thing[]) => number[]} */
function Ids(things)
{
	return things.map(thing => thing.id);
}

/** @returns {number} */
function Minutes()
{
	return World.GetTick() * World.GetTickMs() / 60000;
}

/** @type {(mind: Mind, units: Unit[], type: string, fields: object) => void} Later slices of the round see the units as busy. */
function Send(mind, units, type, fields)
{
	if (units.length > 0)
		mind.commands.push({ type, "entities": Ids(units), ...fields });
	for (const unit of units)
		Object.assign(unit, { "order": type, "job": undefined, "target": /** @type {any} */ (fields).target });
}

/**
 * With `saves`, what cannot be paid yet is kept from all that come later in the round.
 * @type {(mind: Mind, cost: Price, saves?: boolean) => boolean}
 */
function Spend(mind, cost, saves = false)
{
	const affordable = Object.keys(cost).every(resource => mind.purse[resource] >= cost[resource]);
	if (affordable || saves)
		for (const resource in cost)
			mind.purse[resource] -= cost[resource];
	return affordable;
}
