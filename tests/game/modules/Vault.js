import * as dice from "../library/dice.js";

class Lock
{
	#turns = 0;

	Turn()
	{
		return ++this.#turns;
	}
}

// No function names this class.
class Key
{
	uses = 0;
}

const kinds = { Key };
let lock;
let held;
let later;

function CountReceiverKeys()
{
	return Object.getOwnPropertyNames({ ...this }).length;
}

Engine.RegisterInterface("Vault");
Engine.RegisterSystemComponentType(IID_Vault, "Vault", class
{
	OnUpdate()
	{
		lock ??= new Lock();
		held ??= dice;
		later ??= () =>
		{
			try
			{
				return null.x;
			}
			catch (error)
			{
				return `${error.message}, ${CountReceiverKeys()} keys`;
			}
		};
		this.key ??= new kinds.Key();
		print(`vault ${lock.Turn()} ${++this.key.uses} ${held.rolls} ${later()}\n`);
	}
});
