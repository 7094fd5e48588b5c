import { Purse } from "../library/purse.js";
import * as library from "simulation/library/index.js";
import { pot } from "/simulation/helpers/Table.js";

export class Cheat
{
	static Schema = `<element name="Luck"><text/></element>`;

	Init()
	{
		new Purse().Add(this.entity + this.template.Luck + library.Throw());
		pot.Adb(1);
		print(library.dice.Rools);
		print(this.template.Lukc);
		Engine.QueryInterface(SYSTEM_ENTITY, IID_Gambler).Cheet();
	}
}

class Shill
{
	Init()
	{
		print(this.entity, this.template.Anything);
	}
}

Engine.RegisterInterface("Cheat");
Engine.RegisterComponentType(IID_Cheat, "Cheat", Cheat);
Engine.RegisterComponentType(IID_Cheat, "Shill", Shill);
