/** @typedef {{ taken: number, felling: number, worker: number }} Account */

/** The state of each resource that has been touched. It is kept here so that an untouched forest has none to save or hash. */
class Supplies
{
	/** @type {Map<number, Account>} */
	accounts = new Map();

	/** @type {(entity: number) => Account} */
	Open(entity)
	{
		let account = this.accounts.get(entity);
		if (!account)
			this.accounts.set(entity, account = { "taken": 0, "felling": 0, "worker": INVALID_ENTITY });
		return account;
	}
}
Engine.RegisterSystemComponentType(IID_Supplies, "Supplies", Supplies);
