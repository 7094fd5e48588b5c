const Settings: { secondsBetweenReports: number } = deepfreeze(Engine.ReadJSONFile("simulation/data/my-mod.json"));

/** Counts the entities that come and go, and reports now and then. It is on SYSTEM_ENTITY in every match. */
export class MyModRules
{
	// Fields are saved, hashed and kept through a reload, with no more code than this.
	made = 0;
	gone = 0;
	seconds = 0;

	/** An OnGlobal handler gets what is posted to any entity, so it can follow the game's own messages too. */
	OnGlobalCreate()
	{
		++this.made;
	}

	OnGlobalDestroy()
	{
		++this.gone;
	}

	OnUpdate({ turnLength }: UpdateMessage)
	{
		this.seconds += turnLength;
		if (this.seconds < Settings.secondsBetweenReports)
			return;
		this.seconds = 0;
		print(`my-mod: ${this.made} entities made and ${this.gone} gone by tick ${Engine.GetTick()}\n`);
	}
}
Engine.RegisterSystemComponentType(IID_MyModRules, "MyModRules", MyModRules);
