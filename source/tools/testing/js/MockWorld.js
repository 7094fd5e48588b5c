/* exported MockWorld */

/** Holds components and mocks. It delivers no message: tests call handlers themselves, and read `sent`. */
class MockWorld
{
	/** @type {Map<string, { iid: number, Class: any }>} */
	types = new Map();

	/** @type {Map<number, Map<number, any>>} By entity, then by interface. */
	entities = new Map();

	/** @type {{ entity?: number, type: number, message: unknown }[]} */
	sent = [];

	nextNumber = 256;

	/**
	 * @template T
	 * @param {number} entity
	 * @param {number} iid
	 * @param {T} component
	 * @returns {T}
	 */
	put(entity, iid, component)
	{
		this.entities.set(entity, (this.entities.get(entity) ?? new Map()).set(iid, component));
		return component;
	}

	/**
	 * @param {number} entity
	 * @param {string} name
	 * @param {unknown} template
	 * @returns {any} The component, whose `Init` has not run.
	 */
	construct(entity, name, template)
	{
		const type = this.types.get(name);
		if (!type)
			throw new Error(`the component type ${name} is not registered; call Engine.LoadComponentScript first`);
		const value = Object(template) === template ? deepfreeze(template) : template;
		const component = Object.defineProperties(new type.Class(), { "entity": { "value": entity }, "template": { value } });
		return this.put(entity, type.iid, component);
	}

	/** @returns {Record<string, (a: any, b: any, c: any, ...rest: any[]) => unknown>} */
	makeEngine()
	{
		/** @type {(name: string, value: unknown) => unknown} */
		const define = (name, value) => Object.assign(globalThis, { [name]: value });
		/** @type {(iid: number, name: string, Class: Function) => void} */
		const register = (iid, name, Class) =>
		{
			this.types.set(name, { iid, Class });
			define(name, Class);
		};
		return {
			"RegisterGlobal": define,
			"RegisterInterface": name => define(`IID_${name}`, this.nextNumber++),
			"RegisterMessageType": name => define(`MT_${name}`, this.nextNumber++),
			"RegisterComponentType": register,
			"RegisterSystemComponentType": register,
			"ReRegisterComponentType": register,
			"QueryInterface": (entity, iid) => this.entities.get(entity)?.get(iid) ?? null,
			"GetEntitiesWithInterface": iid =>
				[...this.entities.keys()].filter(entity => this.entities.get(entity)?.has(iid)).sort((a, b) => a - b),
			"GetComponentsWithInterface": iid => Engine.GetEntitiesWithInterface(iid).map(entity => Engine.QueryInterface(entity, iid)),
			"GetTick": () => 0,
			"DestroyEntity": entity => this.entities.delete(entity),
			"PostMessage": (entity, type, message) => this.sent.push({ entity, type, message }),
			"BroadcastMessage": (type, message) => this.sent.push({ type, message }),
			"EmitEvent": () => undefined,
			"GetCarried": () => undefined,
			"CallComponent": (entity, iid, method, ...rest) =>
			{
				const component = Engine.QueryInterface(entity, iid);
				component?.[method](...rest);
				return component !== null;
			}
		};
	}

	/** @returns {Record<string, (a: any, b: any, c: any) => unknown>} */
	makeHelpers()
	{
		return {
			"AddMock": (entity, iid, mock) => this.put(entity, iid, mock),
			"DeleteMock": (entity, iid) => this.entities.get(entity)?.delete(iid),
			"TakeMessages": () => this.sent.splice(0),
			"ResetState": () =>
			{
				this.entities.clear();
				this.sent = [];
			},
			"ConstructComponent": (entity, name, template) =>
			{
				const component = this.construct(entity, name, template);
				component.Init?.();
				return component;
			},
			"SerializationCycle": old =>
			{
				const saved = Engine.SerializationRoundTrip(old.Serialize === undefined ? { ...old } : old.Serialize?.());
				const name = [...this.types].find(([, type]) => type.Class === old.constructor)?.[0];
				const component = this.construct(old.entity, String(name), old.template);
				if (component.Deserialize)
					component.Deserialize(saved);
				else
					Object.assign(component, saved);
				return component;
			}
		};
	}
}
