/* exported Table, freeEmptyPages, FIRST_LOCAL, MASKS, COUNT, EMPTY_PAGE */

// The files in this folder are joined into one function, which runs before any mod's script. They keep their own
// references to built-ins, because mods may replace them.

const { clz32 } = Math;

const FIRST_LOCAL = 1 << 29;

// A page is one array, so that a lookup is two loads: 256 components or nulls, then 8 words with a bit for each
// component, then their count.
const MASKS = 256;
const COUNT = 264;

/** @typedef {any[]} Page */

/** @type {Page} Stands in for every missing page, which spares each lookup a test. */
const EMPTY_PAGE = Array.from({ "length": COUNT + 1 }, (_, index) => index < MASKS ? null : 0);

/** @type {{ pages: Page[], index: number }[]} */
const emptiedPages = [];

/** Components by entity. */
class Table
{
	/** @type {Page[]} */
	pages = [];

	/** @type {Page[]} */
	localPages = [];

	/** @type {number[] | null} The ordinary entities, kept from one listing to the next while none comes or goes. */
	listed = null;

	/**
	 * @param {number} entity
	 * @returns {any} Null if it has none.
	 */
	get(entity)
	{
		const pages = entity < FIRST_LOCAL ? this.pages : this.localPages;
		const index = (entity < FIRST_LOCAL ? entity : entity - FIRST_LOCAL) >>> 8;
		return index < pages.length ? pages[index][entity & 255] : null;
	}

	/**
	 * @param {number} entity - One that has none.
	 * @param {object} component
	 */
	add(entity, component)
	{
		const pages = entity < FIRST_LOCAL ? this.pages : this.localPages;
		const index = (entity & FIRST_LOCAL - 1) >> 8;
		while (pages.length <= index)
			pages[pages.length] = EMPTY_PAGE;
		if (pages[index] === EMPTY_PAGE)
			pages[index] = [...EMPTY_PAGE];
		const page = pages[index];
		page[entity & 255] = component;
		page[MASKS + (entity >> 5 & 7)] |= 1 << entity;
		++page[COUNT];
		this.listed = null;
	}

	/** @param {number} entity - One that has a component. */
	remove(entity)
	{
		const pages = entity < FIRST_LOCAL ? this.pages : this.localPages;
		const index = (entity & FIRST_LOCAL - 1) >> 8;
		const page = pages[index];
		page[entity & 255] = null;
		page[MASKS + (entity >> 5 & 7)] &= ~(1 << entity);
		this.listed = null;
		// A broadcast may be walking this page, so it stays until the tick is over.
		if (--page[COUNT] === 0)
			emptiedPages[emptiedPages.length] = { pages, index };
	}

	/**
	 * @param {boolean} local
	 * @returns {number[]} The ordinary or the local entities, ascending.
	 */
	list(local)
	{
		return local ? this.scan(true) : (this.listed ??= this.scan(false)).slice();
	}

	/**
	 * @param {boolean} local
	 * @returns {number[]}
	 */
	scan(local)
	{
		const pages = local ? this.localPages : this.pages;
		/** @type {number[]} */
		const entities = [];
		for (let index = 0; index < pages.length; ++index)
		{
			const page = pages[index];
			const first = (local ? FIRST_LOCAL : 0) + (index << 8);
			for (let word = 0; word < 8 && page !== EMPTY_PAGE; ++word)
				for (let mask = page[MASKS + word]; mask !== 0; mask &= mask - 1 | 0)
					entities.push(first + (word << 5) + 31 - clz32(mask & (0 - mask | 0)));
		}
		return entities;
	}
}

function freeEmptyPages()
{
	for (const { pages, index } of emptiedPages)
		if (pages[index][COUNT] === 0)
			pages[index] = EMPTY_PAGE;
	emptiedPages.length = 0;
}
