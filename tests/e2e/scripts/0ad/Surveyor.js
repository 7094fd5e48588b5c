// A bot that prints what it is given: whom the fog spares, the blocked cells of each class, and when its first order runs.
function Surveyor() {}

Surveyor.prototype.Init = function(state, player)
{
	const ranges = SimEngine.QueryInterface(Sim.SYSTEM_ENTITY, Sim.IID_RangeManager);
	const blocked = {};
	for (const [name, mask] of Object.entries(state.passabilityClasses))
		blocked[name] = state.passabilityMap.data.reduce((count, cell) => cell & mask ? count + 1 : count, 0);
	print(JSON.stringify({ "seesAll": [1, 2].map(each => ranges.GetLosRevealAll(each)), blocked }) + "\n");
	Engine.PostCommand(player, { "type": "resign" });
};

Surveyor.prototype.HandleMessage = (state, player) => print(`${state.players[player].state}\n`);

Engine.IncludeModule("common-api");
