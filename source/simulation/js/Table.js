/* exported Table, tidyTables, rows, FIRST_LOCAL, NEAR_PAGES, MASKS */

// The files in this folder are joined into one function, which runs before any mod's script. They keep their own
// references to built-ins, because mods may replace them.

const { clz32 } = Math;

const FIRST_LOCAL = 1 << 29;

// A page is one array: 256 components or nulls, then 8 words with a bit for each component, then their count.
const MASKS = 256;
const COUNT = 264;

// The lowest pages, beyond which most games never get, stay pages however few components they hold. A later one is
// split into cells when it has `FEW` or fewer, and becomes a page again when it has more than twice as many.
const NEAR_PAGES = 1024;
const FEW = 4;

/** Beyond the end of every table's `pages`. */
const NO_ROW = FIRST_LOCAL;

/** Higher than every entity. */
const UNCHANGED = 2 * FIRST_LOCAL;

/**
 * @typedef {any[]} Page
 * @typedef {any[]} Cell - One component or null, for a local entity or one whose neighbours have none.
 */

/** @type {Page} Stands in for every missing page, which spares each lookup a test. */
const EMPTY_PAGE = Array.from({ "length": COUNT + 1 }, (_, index) => index < MASKS ? null : 0);

/**
 * @type {number[]} By `entity >> 8`: where every table has that page in its `pages`. The rows after the near pages are
 * used again and again, so that the tables do not grow with the ids.
 */
const rows = Array.from({ "length": NEAR_PAGES }, (_, index) => index);

/** @type {number[]} For each row after the near pages, how many tables have a page there. */
const rowUsers = [];

/** @type {number[]} */
const freeRows = [];

/** @type {Page[]} Emptied ones. To the collector they would be garbage that lasts until a full collection. */
const sparePages = [];
const MAX_SPARE_PAGES = 128;

/** @type {Table[]} Those with work for `tidy`. */
const untidyTables = [];

class CellMap extends Map {}
Object.assign(CellMap.prototype, { "get": Map.prototype.get, "set": Map.prototype.set, "delete": Map.prototype.delete });

/**
 * @param {number} index - Of a page.
 * @returns {number}
 */
function takeRow(index)
{
	if (index < NEAR_PAGES)
		return index;
	while (rows.length <= index)
		rows[rows.length] = NO_ROW;
	if (rows[index] === NO_ROW)
	{
		if (freeRows.length === 0)
			freeRows[0] = NEAR_PAGES + rowUsers.length;
		rows[index] = freeRows[freeRows.length - 1];
		--freeRows.length;
		rowUsers[rows[index] - NEAR_PAGES] = 0;
	}
	++rowUsers[rows[index] - NEAR_PAGES];
	return rows[index];
}

/** @param {number} index - Of a page. */
function releaseRow(index)
{
	if (index < NEAR_PAGES || --rowUsers[rows[index] - NEAR_PAGES] > 0)
		return;
	freeRows[freeRows.length] = rows[index];
	rows[index] = NO_ROW;
}

/**
 * @param {Page} page
 * @param {number} entity
 * @param {object} component
 */
function putInPage(page, entity, component)
{
	page[entity & 255] = component;
	page[MASKS + (entity >> 5 & 7)] |= 1 << entity;
	++page[COUNT];
}

/**
 * @param {Page | Cell} item
 * @returns {number} How many components it holds.
 */
function countIn(item)
{
	if (item.length > 1)
		return item[COUNT];
	return item[0] === null ? 0 : 1;
}

/**
 * Appends the entities that have a component in a page or a cell.
 * @param {number} first
 * @param {Page | Cell} item
 * @param {number[]} entities
 */
function listItem(first, item, entities)
{
	if (item.length > 1)
		for (let word = 0; word < 8; ++word)
			for (let mask = item[MASKS + word]; mask !== 0; mask &= mask - 1 | 0)
				entities[entities.length] = first + (word << 5) + 31 - clz32(mask & (0 - mask | 0));
	else if (item[0] !== null)
		entities[entities.length] = first;
}

/** Pages and cells by rising entity. A broadcast may be walking them, so none is taken out until the tick is over. */
class Order
{
	/** @type {number[]} The first entity of each item. */
	firsts = [];

	/** @type {(Page | Cell)[]} */
	items = [];

	/** Before this entity's page there is nothing to tidy. */
	changedFrom = UNCHANGED;

	/**
	 * @param {number} entity
	 * @returns {number} The place of the first item that starts there or later.
	 */
	placeOf(entity)
	{
		let low = 0;
		for (let high = this.firsts.length; low < high;)
		{
			const middle = low + high >> 1;
			if (this.firsts[middle] < entity)
				low = middle + 1;
			else
				high = middle;
		}
		return low;
	}

	/**
	 * @param {number} first
	 * @param {Page | Cell} item
	 */
	insert(first, item)
	{
		const { firsts, items } = this;
		let at = firsts.length;
		for (; at > 0 && firsts[at - 1] > first; --at)
		{
			firsts[at] = firsts[at - 1];
			items[at] = items[at - 1];
		}
		firsts[at] = first;
		items[at] = item;
	}

	/** @returns {Order} The items from the first changed page on, which this one no longer has. */
	takeChanged()
	{
		const taken = new Order();
		const start = this.placeOf(this.changedFrom & ~255);
		for (let at = start; at < this.firsts.length; ++at)
			taken.insert(this.firsts[at], this.items[at]);
		this.firsts.length = this.items.length = start;
		this.changedFrom = UNCHANGED;
		return taken;
	}

	/** @returns {number[]} The entities that have a component. */
	scan()
	{
		/** @type {number[]} */
		const entities = [];
		for (let at = 0; at < this.firsts.length; ++at)
			listItem(this.firsts[at], this.items[at], entities);
		return entities;
	}

	/** @returns {boolean} */
	hasComponents()
	{
		for (let at = 0; at < this.items.length; ++at)
			if (countIn(this.items[at]) !== 0)
				return true;
		return false;
	}

	/**
	 * For `ValueWriter::WriteComponents`.
	 * @returns {unknown[]} The first entity of each page's range that has a component, and then an array of them.
	 */
	listRanges()
	{
		const { firsts, items } = this;
		const list = [];
		for (let at = 0, end = 0; at < items.length; at = end)
		{
			let count = 0;
			for (; end < items.length && firsts[end] >> 8 === firsts[at] >> 8; ++end)
				count += countIn(items[end]);
			if (count === 0)
				continue;
			list[list.length] = firsts[at] & ~255;
			list[list.length] = items[at].length > 1 ? items[at] : this.joinCells(at, end);
		}
		return list;
	}

	/**
	 * @param {number} start
	 * @param {number} end
	 * @returns {unknown[]} The slot and the content of each of these cells in turn, or a page if that is no longer.
	 */
	joinCells(start, end)
	{
		const isPage = 2 * (end - start) >= MASKS;
		const joined = isPage ? [...EMPTY_PAGE] : [];
		for (let at = start; at < end; ++at)
			if (isPage)
				joined[this.firsts[at] & 255] = this.items[at][0];
			else
			{
				joined[joined.length] = this.firsts[at] & 255;
				joined[joined.length] = this.items[at][0];
			}
		return joined;
	}
}

/** Components by entity. Its memory and the time of a walk follow the components, however their ids are spread. */
class Table
{
	/** @type {Page[]} By row. */
	pages = [];

	/** @type {Map<number, Cell>} By entity. */
	cells = new CellMap();

	/** How many of the cells are those of ordinary entities. It leaves 0 only in `tidy`. */
	ordinaryCells = 0;

	ordinary = new Order();
	local = new Order();

	/** @type {number[] | null} The ordinary entities, kept from one listing to the next while none comes or goes. */
	listed = null;

	/**
	 * @param {number} entity
	 * @returns {Page} `EMPTY_PAGE` if there is none.
	 */
	pageOf(entity)
	{
		const index = entity >>> 8;
		const row = index < NEAR_PAGES ? index : index < rows.length ? rows[index] : NO_ROW;
		return row < this.pages.length ? this.pages[row] : EMPTY_PAGE;
	}

	/**
	 * @param {number} entity
	 * @returns {any} Null if it has none.
	 */
	get(entity)
	{
		const page = this.pageOf(entity);
		return page !== EMPTY_PAGE ? page[entity & 255] : this.getFromCell(entity);
	}

	/**
	 * @param {number} entity
	 * @returns {any}
	 */
	getFromCell(entity)
	{
		const cell = this.ordinaryCells !== 0 || entity >= FIRST_LOCAL ? this.cells.get(entity | 0) : undefined;
		return cell === undefined ? null : cell[0];
	}

	/**
	 * @param {number} entity - One that has none.
	 * @param {object} component
	 */
	add(entity, component)
	{
		const page = this.pageOf(entity);
		if (page !== EMPTY_PAGE)
			putInPage(page, entity, component);
		else
			this.addWithoutPage(entity, component);
		this.listed = null;
	}

	/**
	 * @param {number} entity
	 * @param {object} component
	 */
	addWithoutPage(entity, component)
	{
		const { firsts } = this.ordinary;
		const place = this.ordinary.placeOf(entity & ~255);
		if (entity >= FIRST_LOCAL || place < firsts.length && firsts[place] >> 8 === entity >> 8)
			this.putInCell(entity, component);
		else
		{
			// `tidy` has spared the last page, which is now the last no more.
			if (place > 0 && place === firsts.length && firsts[place - 1] >> 8 >= NEAR_PAGES)
				this.markUntidy(firsts[place - 1]);
			putInPage(this.openPage(entity >> 8), entity, component);
		}
		if (entity >> 8 >= NEAR_PAGES && entity < FIRST_LOCAL)
			this.markUntidy(entity);
	}

	/** @param {number} entity - One that has a component. */
	remove(entity)
	{
		const page = this.pageOf(entity);
		this.listed = null;
		if (page === EMPTY_PAGE)
			this.putInCell(entity, null);
		else
		{
			page[entity & 255] = null;
			page[MASKS + (entity >> 5 & 7)] &= ~(1 << entity);
			if (--page[COUNT] > (entity >> 8 < NEAR_PAGES ? 0 : FEW))
				return;
		}
		this.markUntidy(entity);
	}

	/**
	 * @param {boolean} local
	 * @returns {number[]} The ordinary or the local entities, ascending.
	 */
	list(local)
	{
		return local ? this.local.scan() : (this.listed ??= this.ordinary.scan()).slice();
	}

	/**
	 * @param {number} index - Of a page that has no cells.
	 * @returns {Page}
	 */
	openPage(index)
	{
		const row = takeRow(index);
		while (this.pages.length <= row)
			this.pages[this.pages.length] = EMPTY_PAGE;
		this.ordinary.insert(index << 8, this.pages[row] = sparePages.length > 0 ? sparePages[sparePages.length - 1] : [...EMPTY_PAGE]);
		sparePages.length &&= sparePages.length - 1;
		return this.pages[row];
	}

	/**
	 * @param {number} entity - One with no page.
	 * @param {object | null} component
	 */
	putInCell(entity, component)
	{
		const old = this.cells.get(entity);
		if (old !== undefined)
		{
			old[0] = component;
			return;
		}
		const cell = [component];
		this.cells.set(entity, cell);
		(entity < FIRST_LOCAL ? this.ordinary : this.local).insert(entity, cell);
		this.ordinaryCells += entity < FIRST_LOCAL ? 1 : 0;
	}

	/** @param {number} entity */
	markUntidy(entity)
	{
		if (this.ordinary.changedFrom === UNCHANGED && this.local.changedFrom === UNCHANGED)
			untidyTables[untidyTables.length] = this;
		const order = entity < FIRST_LOCAL ? this.ordinary : this.local;
		if (entity < order.changedFrom)
			order.changedFrom = entity;
	}

	/**
	 * Drops what is empty, and holds the rest as pages or as cells, whichever suits.
	 * @param {Order} order
	 */
	tidy(order)
	{
		if (order.changedFrom === UNCHANGED)
			return;
		const old = order.takeChanged();
		for (let at = 0; at < old.firsts.length;)
			if (old.items[at].length > 1)
				this.tidyPage(old.firsts[at], old.items[at], ++at === old.firsts.length);
			else
				at = this.tidyCells(order, old, at);
	}

	/**
	 * @param {number} first
	 * @param {Page} page
	 * @param {boolean} isLast - If so, new entities may still fill it.
	 */
	tidyPage(first, page, isLast)
	{
		if (page[COUNT] > (isLast || first >> 8 < NEAR_PAGES ? 0 : FEW))
		{
			this.ordinary.insert(first, page);
			return;
		}
		this.pages[rows[first >> 8]] = EMPTY_PAGE;
		releaseRow(first >> 8);
		/** @type {number[]} */
		const entities = [];
		listItem(first, page, entities);
		for (let i = 0; i < entities.length; ++i)
			this.putInCell(entities[i], page[entities[i] & 255]);
		if (entities.length === 0 && sparePages.length < MAX_SPARE_PAGES)
			sparePages[sparePages.length] = page;
	}

	/**
	 * Puts the cells of one page's entities back in their order.
	 * @param {Order} order
	 * @param {Order} old - What was taken from it.
	 * @param {number} start - The place of the first such cell in `old`.
	 * @returns {number} The place after the last.
	 */
	tidyCells(order, { firsts, items }, start)
	{
		const index = firsts[start] >> 8;
		let end = start;
		let count = 0;
		for (; end < firsts.length && firsts[end] >> 8 === index; ++end)
			count += countIn(items[end]);
		const page = count > 2 * FEW && order === this.ordinary ? this.openPage(index) : null;
		for (let at = start; at < end; ++at)
		{
			const component = items[at][0];
			if (component !== null && page === null)
			{
				order.insert(firsts[at], items[at]);
				continue;
			}
			this.cells.delete(firsts[at]);
			this.ordinaryCells -= order === this.ordinary ? 1 : 0;
			if (component !== null && page !== null)
				putInPage(page, firsts[at], component);
		}
		return end;
	}
}

/**
 * Only while no message is being delivered.
 * @returns {boolean} Whether a table has got its first cell of an ordinary entity, or lost its last.
 */
function tidyTables()
{
	let hasSwitched = false;
	for (let i = 0; i < untidyTables.length; ++i)
	{
		const table = untidyTables[i];
		const hadCells = table.ordinaryCells !== 0;
		table.tidy(table.ordinary);
		table.tidy(table.local);
		hasSwitched ||= hadCells !== (table.ordinaryCells !== 0);
	}
	untidyTables.length = 0;
	return hasSwitched;
}
