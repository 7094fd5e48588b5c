class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;

		const add = Rate => Engine.AddComponent(Engine.AddEntity("a"), "Slow", { Rate, "@drift": -Rate }).template;
		say(
			add(0.00005).Rate,
			[
				0.00005,
				1e-7,
				0.1 + 0.2,
				1 / 3e9,
				1e-23,
				1e-24,
				1e-25,
				5e-324,
				1e21,
				1e23,
				1e24,
				123456789012345680000,
				1.7976931348623157e308
			].filter(n => +add(n).Rate !== n || +add(n)["@drift"] !== -n)
		);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
