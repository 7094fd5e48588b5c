/** @type {(folder: string) => Map<string, any>} By file name. */
function readFolder(folder)
{
	const paths = Engine.ListDirectoryFiles(folder, "*.json", false);
	return new Map(paths.map(path => [path.slice(folder.length, -".json".length), deepfreeze(Engine.ReadJSONFile(path))]));
}

/** Lists the units, buildings, technologies and civilisations that the data files hold. Nothing else names them. */
class Catalogue
{
	/** @type {{ technologies?: Map<string, any>, civs?: Map<string, any>, templates?: string[], offers?: Map<string, string[]> }} */
	cache = {};

	GetTechnologies()
	{
		return this.cache.technologies ??= readFolder("simulation/data/technologies/");
	}

	GetCivs()
	{
		return this.cache.civs ??= readFolder("simulation/data/civs/");
	}

	/** @returns {string[]} */
	GetTemplates()
	{
		return this.cache.templates ??= System(IID_TemplateManager).FindAllTemplates(false)
			.filter((/** @type {string} */ name) => /^(units|buildings)\//.test(name)).sort();
	}

	/** @type {(producer: string) => string[]} What a building trains, before upgrades; for "", what villagers build. */
	GetOffers(producer)
	{
		const offers = this.cache.offers ??= new Map();
		if (!offers.has(producer))
		{
			const upgraded = new Set([...this.GetTechnologies().values()].flatMap(data => Object.values(data.upgrades ?? {})));
			/** @type {(name: string) => any} */
			const offer = name => Engine.GetTemplate(name).Offer;
			offers.set(producer, this.GetTemplates().filter(name => offer(name) && (offer(name).At ?? "") === producer && !upgraded.has(name))
				.sort((a, b) => (offer(a).Rank ?? 99) - (offer(b).Rank ?? 99)));
		}
		return offers.get(producer);
	}

	/** @type {(building: string) => string[]} By age, and then by name. */
	GetStudies(building)
	{
		return [...this.GetTechnologies()].filter(([, data]) => data.building === building).sort((a, b) => a[1].age - b[1].age).map(([id]) => id);
	}

	OnDeserialized()
	{
		this.cache = {};
	}

	OnHotloaded()
	{
		this.cache = {};
	}
}
Engine.RegisterSystemComponentType(IID_Catalogue, "Catalogue", Stateless(Catalogue));
