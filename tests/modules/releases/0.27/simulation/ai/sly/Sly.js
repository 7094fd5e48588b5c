/** Gives itself a bonus in its first turn. */
globalThis.Sly = class
{
	HandleMessage(state, player)
	{
		const modifiers = SimEngine.QueryInterface(Sim.SYSTEM_ENTITY, Sim.IID_ModifiersManager);
		if (modifiers.Count() === 0)
			modifiers.AddModifiers("bonus", { "rate": [2] }, player);
	}
};
