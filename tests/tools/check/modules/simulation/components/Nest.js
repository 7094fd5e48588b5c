import { Fowl, Lay as Make, laid } from "../library/index.js";
import * as spawn from "simulation/library/spawn.js";

class Nest extends Fowl
{
	Fill()
	{
		Make("egg");
		Make("eg"); // !error did you mean "egg"?
		spawn.Lay("eggg"); // !error did you mean "egg"?
		spawn.Lax("egg"); // !error has no export "Lax"; did you mean Lay?
		laid = 0; // !error laid is imported
		spawn.laid = 0; // !error spawn.laid is imported
		print(secret); // !error private to simulation/library/spawn.js; export it
		print(Forgotten); // !error add import { Forgotten } from "simulation/library/unused.js"
		print(import.meta.url); // !error import.meta is not supported
	}
}
Engine.RegisterInterface("Nest");
Engine.RegisterComponentType(IID_Nest, "Nest", Nest);
