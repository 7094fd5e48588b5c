const LAST_TICK = 1;

class Main
{
	OnUpdate()
	{
		const tick = Engine.GetTick();
		if (tick === 1)
			this.Start?.();
		this.Each?.(tick);
		const result = tick === LAST_TICK ? this.End?.() : undefined;
		if (result !== undefined)
			print(JSON.stringify(result, (key, value) => (typeof value === "number" ? +value.toFixed(2) : value)) + "\n");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
