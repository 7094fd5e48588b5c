/** Counts in each tick. A test sets what it does, and when, in counter.json. */
class Counter
{
	count = 0;
	orders = "";

	OnUpdate()
	{
		const { step, doubleAt, failAt, endAt, result, event, noise } = Engine.ReadJSONFile("simulation/data/counter.json");
		const tick = Engine.GetTick();
		this.count += doubleAt?.includes(tick) ? 2 * step : step;
		if (noise && !this.noise)
			this.noise = Array.from({ "length": noise }, Math.random);
		if (tick === failAt)
			throw new Error("the counter failed");
		if (tick !== endAt)
			return;
		if (event)
			Engine.EmitEvent("ended", event);
		if (result)
			Engine.EndMatch(result);
		else
			Engine.EndMatch();
	}
}
Engine.RegisterInterface("Counter");
Engine.RegisterSystemComponentType(IID_Counter, "Counter", Counter);
Engine.RegisterGlobal("ProcessCommand", (player, { name }) =>
{
	Engine.QueryInterface(SYSTEM_ENTITY, IID_Counter).orders += `${player}:${name} `;
});
