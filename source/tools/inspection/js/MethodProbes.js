/* exported main */

/**
 * @typedef {{ prototype: object, visit: (name: string, method: Function) => void }} VisitHost - Only looks at the methods.
 * @typedef {{ prototype: object, visit: undefined, makeEnter: (method: string) => (entity: number) => boolean, leave: () => void }} ProbeHost
 */

const { apply, construct, defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf } = Reflect;

/** Methods that run while the state is saved or hashed, which an observer may do itself. */
const UNOBSERVED = ["constructor", "Serialize", "Deserialize"];

/**
 * @param {Function} method
 * @param {(entity: number) => boolean} enter
 * @param {() => void} leave
 * @returns {Function} A function that calls `method` between `enter` and `leave`, and has its properties.
 */
function wrap(method, enter, leave)
{
	/** @type {(this: any, ...rest: unknown[]) => unknown} */
	const probe = function(...rest)
	{
		if (new.target)
			return construct(method, rest, new.target === probe ? method : new.target);
		if (typeof this?.entity !== "number" || !enter(this.entity >>> 0))
			return apply(method, this, rest);
		try
		{
			return apply(method, this, rest);
		}
		finally
		{
			leave();
		}
	};
	probe.prototype = method.prototype;
	deleteProperty(probe, "name");
	deleteProperty(probe, "length");
	setPrototypeOf(probe, method);
	return probe;
}

/** @param {VisitHost | ProbeHost} host */
function main(host)
{
	const { prototype } = host;
	const seen = new Set(UNOBSERVED);
	for (let /** @type {any} */ holder = prototype; holder && holder !== Object.prototype; holder = getPrototypeOf(holder))
		for (const name of ownKeys(holder))
		{
			if (typeof name !== "string" || seen.has(name))
				continue;
			seen.add(name);
			const found = getOwnPropertyDescriptor(holder, name);
			// A class that a component keeps on its prototype is no method.
			if (typeof found?.value !== "function" || ownKeys(found.value.prototype ?? {}).length > 1)
				continue;
			if (host.visit)
				host.visit(name, found.value);
			else
				defineProperty(prototype, name, { ...found, "value": wrap(found.value, host.makeEnter(name), host.leave) });
		}
}
