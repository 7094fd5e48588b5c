/** No function of this file holds it. */
export const ledger = { "entries": 0 };

export class Purse
{
	coins = 0;

	/** @param {number} coins */
	Add(coins)
	{
		this.coins += coins;
	}
}
