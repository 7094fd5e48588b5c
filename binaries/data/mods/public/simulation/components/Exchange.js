/** The market's prices in gold, which every player's buying and selling moves. */
class Exchange
{
	/** @type {Price} */
	prices = { ...Tuning.market.prices };

	/** @type {(player: number, resource: string) => { buy: number, sell: number }} For one lot, after the fee. */
	Quote(player, resource)
	{
		const fee = OfPlayer(player, IID_Player).rules.MarketFee;
		return { "buy": Math.round(this.prices[resource] * (1 + fee)), "sell": Math.round(this.prices[resource] * (1 - fee)) };
	}

	/** @type {(player: number, resource: string, buying: boolean) => string} Why not, or "" once it is done. */
	Deal(player, resource, buying)
	{
		if (System(IID_Census).Count(player, "Market") === 0)
			return "That needs a market";
		const { lot, step, lowest, highest } = Tuning.market;
		const { buy, sell } = this.Quote(player, resource);
		const stores = OfPlayer(player, IID_Player);
		const given = buying ? { "gold": buy } : { [resource]: lot };
		if (!stores.TryPay(given))
			return stores.FindShortage(given);
		stores.Receive(buying ? { [resource]: lot } : { "gold": sell });
		this.prices[resource] = Math.max(lowest, Math.min(highest, this.prices[resource] + (buying ? step : -step)));
		return "";
	}
}
Engine.RegisterSystemComponentType(IID_Exchange, "Exchange", Exchange);
