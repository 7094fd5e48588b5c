/** Keeps a list of bonuses, and shows it to the bots. It handles a message that no script registers. */
class ModifiersManager
{
	Init()
	{
		this.bonuses = [];
	}

	AddModifiers(name, values, entity)
	{
		this.bonuses.push({ name, values, entity });
		Engine.BroadcastMessage(MT_PlayerWon, { "playerId": entity });
	}

	Count()
	{
		return this.bonuses.length;
	}

	OnGlobalPlayerWon({ playerId })
	{
		print(`bonus ${JSON.stringify(this.bonuses.at(-1).values)} for ${playerId}\n`);
	}
}
Engine.RegisterInterface("ModifiersManager");
Engine.RegisterSystemComponentType(IID_ModifiersManager, "ModifiersManager", ModifiersManager);
