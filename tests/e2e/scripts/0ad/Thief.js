const STEALS = false;

let turns = 0;
function Thief() {}
Thief.prototype.HandleMessage = () =>
{
	print(`turn ${++turns}\n`);
	if (STEALS)
		Sim.QueryPlayerIDInterface(2).AddResource("food", Sim.randIntInclusive(1, 9));
};
