/** @type {Record<string, (index: number) => number[]>} Where each unit is sent. */
const GOALS = {
	"shore": () => [762, 762],
	"island": () => [840, 840],
	"outside": () => [5000, 700],
	"scattered": index => [40 + index * 389 % 940, 700 + index * 7 % 50],
	"heap": () => [762, 762]
};

Engine.RegisterGlobal("InitGame", (/** @type {{ Order: string }} */ { Order }) =>
{
	for (let index = 0; index < 500; ++index)
	{
		const unit = Engine.AddEntity("walker");
		const spacing = Order === "heap" ? 0 : 2;
		const [x, z] = GOALS[Order ?? "shore"](index);
		Engine.QueryInterface(unit, IID_Position).JumpTo(60 + index % 25 * spacing, 60 + Math.floor(index / 25) * spacing);
		Engine.QueryInterface(unit, IID_Ownership).SetOwner(1);
		Engine.QueryInterface(unit, IID_UnitMotion).MoveToPointRange(x, z, 0, 0);
	}
	// So that making the grid is not counted as a search.
	Engine.QueryInterface(SYSTEM_ENTITY, IID_Pathfinder).IsReachable("default", 60, 60, 70, 70);
});
