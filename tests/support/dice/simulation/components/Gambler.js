import "../helpers/Table.js";
import { pot } from "../helpers/Table.js";
import { MakeCounter, Purse, Throw, dice, ledger } from "../library/index.js";
import * as library from "/simulation/library/index.js";

/** @type {(() => string) | undefined} */
let counter;

/** @type {(() => number) | undefined} */
let peek;

export class Gambler
{
	purse = new Purse();

	OnUpdate()
	{
		const face = Throw();
		this.purse.Add(face);
		pot.Add(10);
		counter ??= MakeCounter();
		peek ??= () => library.dice.rolls + pot.coins;
		print(`rolled ${face}, ${dice.rolls} rolls, purse ${this.purse.coins}, entry ${++ledger.entries}, ${counter()}, peek ${peek()}\n`);
	}

	/** Breaks the rule that a reader changes nothing. */
	Cheat()
	{
		return Throw() + this.entity;
	}
}
Engine.RegisterSystemComponentType(IID_Gambler, "Gambler", Gambler);
Engine.RegisterGlobal("ProcessCommand", (/** @type {number} */ player, /** @type {{ bet: number }} */ { bet }) => print(`bet ${bet}\n`));
