let turns = 0;

/** Gives itself a bonus as the match starts. */
export class Sly
{
	Init(state, player, shared)
	{
		SimEngine.QueryInterface(Sim.SYSTEM_ENTITY, Sim.IID_ModifiersManager).AddModifiers("bonus", { "rate": [shared.rate] }, player);
	}

	HandleMessage(state, player)
	{
		if (++turns === 5)
			Engine.PostCommand(player, { "type": "fifth" });
	}
}
