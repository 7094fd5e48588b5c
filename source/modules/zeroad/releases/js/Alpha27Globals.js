/* exported main */

// The globals that differ from 0.27 on.

/** @param {{ RegisterMessageType?: (name: string) => void }} engine - Those of maps and bots have no messages. */
function main(engine)
{
	// Earlier content registers these itself.
	for (const name of ["PlayerWon", "PlayerDefeated"])
		engine.RegisterMessageType?.(name);

	const { freeze } = Object;
	Object.assign(globalThis, {
		/** @type {<T>(root: T) => T} Despite its name, it leaves what the object holds writable. */
		deepfreeze(root)
		{
			if (Object(root) !== root)
				throw new TypeError("deepfreeze needs an object");
			return ArrayBuffer.isView(root) ? root : freeze(root);
		}
	});
}
