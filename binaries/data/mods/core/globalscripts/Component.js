/* exported Component */

/** A base for component classes. It is optional, and holds no state. */
class Component
{
	/** @returns {number} The engine defines this and the next on each instance, once its constructor has run. */
	get entity()
	{
		throw new Error("a component has no entity in its constructor; use Init");
	}

	/** @returns {any} */
	get template()
	{
		throw new Error("a component has no template in its constructor; use Init");
	}

	/**
	 * Another component of this entity, which must be there.
	 * @template [T=any]
	 * @param {InterfaceId<T>} iid
	 * @returns {T}
	 */
	Sibling(iid)
	{
		return Engine.QueryInterface(this.entity, iid) ?? this.RefuseMissing(iid);
	}

	/**
	 * @param {number} iid
	 * @returns {never}
	 */
	RefuseMissing(iid)
	{
		const name = Object.entries(globalThis).find(([key, value]) => key.startsWith("IID_") && value === iid)?.[0].slice(4);
		throw new Error(`${this.constructor.name} needs a component with the interface ${name} on entity ${this.entity}; ` +
			"add one to its template. In Init, only those earlier in the alphabet are there");
	}
}
