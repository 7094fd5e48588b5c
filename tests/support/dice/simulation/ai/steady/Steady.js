import { Roll } from "../../library/dice.js";
import { Purse } from "simulation/library/purse.js";

RegisterComputer(class
{
	stake = new Purse();

	Think()
	{
		this.stake.Add(Roll());
		return [{ "bet": this.stake.coins }];
	}
});
