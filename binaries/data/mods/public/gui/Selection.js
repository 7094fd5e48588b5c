/* exported Selection */

const MOST_SELECTED = 200;

/** Any number of the player's own things, or one of anybody's. */
const Selection = {
	/** @type {Map<number, Kind>} By entity. */
	"kinds": new Map(),

	/** @type {Details[]} Of one entity of each kind. */
	"details": [],

	/** It changes whenever the selection does. */
	"key": "",
	"census": {},

	"poll": new Poll(0.12, /** @returns {Details[]} */ () =>
	{
		const oneOfEach = new Map([...Selection.kinds].map(([id, { template }]) => [template, id]));
		return [...oneOfEach.values()].map(id => World.Ask("GetEntity", Match.viewer, id)).filter(details => details);
	}),

	/** @returns {number[]} */
	Ids()
	{
		return [...this.kinds.keys()];
	},

	/** @returns {boolean} Whether it takes this machine's orders. */
	IsOwn()
	{
		return Match.IsPlaying() && this.details[0]?.owner === Match.seat;
	},

	/** @param {[number, Kind][]} entries */
	Replace(entries)
	{
		this.kinds = new Map(entries.slice(0, MOST_SELECTED));
		this.key = this.Ids().join();
		this.details = this.poll.Get(this.key);
		if (Match.status?.wantsSelection && Match.IsPlaying())
			Match.Send("select", { "entities": this.IsOwn() ? this.Ids() : [] });
	},

	/** @param {[number, Kind][]} entries - The player's own choice, which also ends what was being aimed. */
	Choose(entries)
	{
		this.Replace(entries);
		Aim.Cancel();
		CommandPanel.Turn("");
		const kind = entries[0]?.[1];
		if (kind)
			Sounds.Play(kind.isBuilding ? "selectBuilding" : kind.classes.has("Cavalry") ? "selectHorse" :
				kind.classes.has("Military") ? "selectSoldier" : "select", 0.6);
	},

	/** @param {number[]} ids - The player's own. Those that are dead or indoors are left out. */
	ChooseOwn(ids)
	{
		const { own } = Census.Get();
		this.Choose(ids.flatMap(id => own.has(id) ? [/** @type {[number, Kind]} */ ([id, own.get(id)?.kind])] : []));
	},

	/** @type {(things: Thing[], adds: boolean) => void} */
	ChooseThings(things, adds)
	{
		const keeps = adds && this.IsOwn() && things.every(({ owner }) => owner === Match.seat);
		const entries = things.map(({ id, kind }) => /** @type {[number, Kind]} */ ([id, kind]));
		if (keeps && things.length === 1 && this.kinds.has(things[0].id))
			this.Choose([...this.kinds].filter(([id]) => id !== things[0].id));
		else
			this.Choose(keeps ? [...this.kinds, ...entries] : entries);
	},

	Refresh()
	{
		this.details = this.poll.Get(this.key);
		const census = Census.Get();
		if (this.kinds.size === 1 && this.details.length === 0)
			this.Replace([]);
		else if (census !== this.census && this.kinds.size > 1 && this.Ids().some(id => !census.own.has(id)))
			this.Replace([...this.kinds].filter(([id]) => census.own.has(id)));
		this.census = census;
	},

	/** @type {(from: number, to: number) => void} For a unit that has become another. */
	Rename(from, to)
	{
		const template = this.kinds.has(from) && World.Ask("GetEntity", Match.viewer, to)?.template;
		if (template)
			this.Replace([...this.kinds].map(([id, kind]) => id === from ? [to, Kind.Of(template)] : [id, kind]));
	}
};
