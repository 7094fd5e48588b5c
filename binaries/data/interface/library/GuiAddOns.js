/* exported GuiAddOns */

/**
 * @typedef {object} AddOnOption - A switch, a choice if it has `choices`, or a slider if it has `min` and `max`.
 * @property {string} label
 * @property {string} [about]
 * @property {any} default
 * @property {{ label: string, value: unknown }[]} [choices]
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 *
 * @typedef {object} AddOnEntry - An add-on, with what its gui/addon.json declares.
 * @property {string} name
 * @property {string} label
 * @property {number[]} needs - The indexes of the add-ons that it depends on.
 * @property {ActionTable} actions
 * @property {Record<string, AddOnOption>} options
 * @property {Record<string, string>} places
 * @property {string} [failure] - Why its interface is switched off. Only the engine's menus get it.
 *
 * @typedef {object} AddOnHost - What the engine's `AddOnRunner` gives to this library.
 * @property {AddOnEntry[]} addOns - In load order.
 * @property {() => Registration} DescribeCaller
 * @property {() => number[]} ListCallers - The owners of the code on the stack, innermost first.
 * @property {(owner: number, origin: string, action: () => void) => void} Run - An error switches the owner off, and goes no further.
 * @property {(word: string, candidates: string[]) => string} Suggest
 * @property {(owner: number, kind: "bindings" | "options") => any} Recall
 * @property {(owner: number, options: object) => void} StoreOptions
 */

/** Keeps each add-on's handlers, actions and options apart from those of the others. Mods use it through `Gui` and `Actions`. */
const GuiAddOns = {
	/** The engine sets it before any mod's script runs. */
	"host": /** @type {AddOnHost} */ ({}),

	/**
	 * Add-ons load after the game, but the handlers of all run in the order of their files' names.
	 * @template {object} T
	 * @param {(Registration & T)[]} list
	 * @param {T} entry
	 */
	Register(list, entry)
	{
		const registration = this.host.DescribeCaller();
		const later = list.findIndex(each => each.script > registration.script);
		list.splice(later < 0 ? list.length : later, 0, { ...registration, ...entry });
	},

	/**
	 * Two add-ons may declare the same name, so it means what it does to the code that is asking.
	 * @param {"actions" | "options"} kind
	 * @param {string} name
	 * @param {boolean} gameHasIt
	 * @returns {number} The add-on that declares it, or -1.
	 */
	FindDeclarer(kind, name, gameHasIt)
	{
		const { addOns } = this.host;
		const declares = (/** @type {number} */ index) => Object.hasOwn(addOns[index][kind], name);
		if (!addOns.some((_, index) => declares(index)))
			return -1;
		for (const caller of this.host.ListCallers())
		{
			const found = caller < 0 ? undefined : [...addOns[caller].needs, caller].filter(declares).at(-1);
			if (found !== undefined || gameHasIt)
				return found ?? -1;
		}
		return -1;
	},

	/**
	 * @param {"actions" | "options"} kind
	 * @returns {string[]} What the calling add-on and those that it depends on declare.
	 */
	ListVisible(kind)
	{
		const { addOns } = this.host;
		return this.host.ListCallers().filter(caller => caller >= 0).flatMap(caller => [caller, ...addOns[caller].needs])
			.flatMap(index => Object.keys(addOns[index][kind]));
	},

	/** Adds each add-on's actions to `Actions.bindings`, as `ADDON/ACTION`. */
	BindActions()
	{
		this.host.addOns.forEach(({ name, actions }, index) =>
		{
			for (const [action, { inputs }] of Object.entries(actions))
			{
				const chosen = this.host.Recall(index, "bindings")?.[action];
				Actions.bindings[`${name}/${action}`] = Array.isArray(chosen) ? chosen : inputs;
			}
		});
	},

	/** @type {(option: AddOnOption, value: any) => boolean} */
	Allows({ choices, min, max }, value)
	{
		if (choices)
			return choices.some(choice => choice.value === value);
		return min === undefined || max === undefined ? typeof value === "boolean" : typeof value === "number" && value >= min && value <= max;
	},

	/** @type {(option: AddOnOption, stored: unknown) => any} What was stored may be from another version of the add-on. */
	ValueOf: (option, stored) => GuiAddOns.Allows(option, stored) ? stored : option.default,

	/** @type {(name: string) => { owner: number, option: AddOnOption }} */
	FindOption(name)
	{
		const owner = this.FindDeclarer("options", name, false);
		if (owner < 0)
			throw new Error(`there is no option "${name}"${this.host.Suggest(name, this.ListVisible("options")) ||
				"; add it to the options in the add-on's gui/addon.json"}`);
		return { owner, "option": this.host.addOns[owner].options[name] };
	},

	/** @type {(name: string) => any} */
	GetOption(name)
	{
		const { owner, option } = this.FindOption(name);
		return this.ValueOf(option, this.host.Recall(owner, "options")?.[name]);
	},

	/** @type {(name: string, value: unknown) => void} */
	SetOption(name, value)
	{
		const { owner, option } = this.FindOption(name);
		if (!this.Allows(option, value))
			throw new Error(`the option "${name}" cannot be ${JSON.stringify(value)}; see its entry in gui/addon.json`);
		this.host.StoreOptions(owner, { ...this.host.Recall(owner, "options"), [name]: value });
	}
};
