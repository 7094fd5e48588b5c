import { Gambler } from "simulation/components/Gambler.js";
import { Rake, Take } from "./rake.js";

const { OnUpdate } = Gambler.prototype;

Gambler.prototype.OnUpdate = function()
{
	OnUpdate.call(this);
	this.rake ??= new Rake();
	print(`house ${Take()} ${this.rake.Grow()}\n`);
};
