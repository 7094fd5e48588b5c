class Main
{
	OnUpdate()
	{
		const { Seed, PlayerData, Broken } = InitAttributes.settings;
		if (Seed === Broken)
			throw new Error("a bad seed");
		if (Engine.GetTick() < 10 * Seed)
			return;
		const strong = PlayerData?.findIndex(seat => seat?.AI === "strong") ?? -1;
		print("the end: ½\n");
		Engine.EmitEvent("ended", { "winners": [strong >= 0 ? strong + 1 : 2 - (Seed % 2)] });
		Engine.EndMatch();
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
