/** Who a player is, and what is in the stores. */
class Player extends Component
{
	static Schema =
		Field.Number("MarketFee", "The share that the market keeps") +
		Field.Number("TributeFee", "The share that a tribute costs on top") +
		Field.Flag("Spies", "Whether the player sees all that the others do");

	id = GAIA;
	name = "Gaia";
	civ = "";
	colour = "";

	/** @type {"active" | "won" | "defeated"} */
	state = "active";

	/** @type {Price} */
	resources = Object.fromEntries(Tuning.resources.map((/** @type {string} */ resource) => [resource, 0]));

	/** Whether farmers sow a spent farm again. */
	reseeds = true;

	/** How many times faster than usual building and training go. Only a cheat changes it. */
	haste = 1;

	get rules()
	{
		return System(IID_Rulebook).ForPlayer(this.id, "special/player").Player;
	}

	GetState()
	{
		return this.state;
	}

	/** @type {(price: Price) => string} Why it cannot be paid, or "". */
	FindShortage(price)
	{
		const short = Object.keys(price).filter(resource => price[resource] > this.resources[resource]);
		return short.length > 0 ? `Not enough ${short.join(" and ")}` : "";
	}

	/** @type {(price: Price) => boolean} All of it, or nothing. */
	TryPay(price)
	{
		if (this.FindShortage(price))
			return false;
		for (const resource in price)
			this.resources[resource] -= price[resource];
		return true;
	}

	/** @type {(price: Price) => void} */
	Receive(price)
	{
		for (const resource in price)
			this.resources[resource] += price[resource];
	}

	/** @type {(to: number, resource: string, amount: number) => string} Why it cannot be sent, or "". */
	SendTribute(to, resource, amount)
	{
		if (to === this.id || OfPlayer(to, IID_Player).state !== "active")
			return "A tribute goes to another player who is still in the game";
		if (System(IID_Census).Count(this.id, "Market") === 0)
			return "A tribute needs a market";
		const price = { [resource]: amount + Math.round(amount * this.rules.TributeFee) };
		if (!this.TryPay(price))
			return this.FindShortage(price);
		OfPlayer(to, IID_Player).Receive({ [resource]: amount });
		this.Sibling(IID_Statistics).Add("tributeSent", amount);
		OfPlayer(to, IID_Statistics).Add("tributeReceived", amount);
		Engine.EmitEvent("tribute", { "from": this.id, to, resource, amount });
		return "";
	}
}
Engine.RegisterComponentType(IID_Player, "Player", Player);
