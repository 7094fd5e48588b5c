class Main
{
	OnUpdate()
	{
		const [barracks] = System(IID_TemplateManager).GetEntitiesUsingTemplate("buildings/barracks");
		if (!barracks)
			return say(
				"begun",
				["buildings/barracks", "buildings/house", "units/villager"].map((name, i) => Put(name, 1, 30 + 20 * i, 30))
			);
		if (!this.ordered && System(IID_Catalogue).GetCivs().has("hillfolk"))
		{
			this.ordered = true;
			Do(1, "cheat", { "code": "haste" });
			Do(1, "cheat", { "code": "civ", "civ": "hillfolk" });
			Do(1, "research", { "entities": [barracks], "technology": "ash_shafts" });
			Do(1, "train", { "entities": [barracks], "template": "units/halberdier" });
		}
		for (const unit of All("units/halberdier"))
			say("health", RulesOf(unit).Health.Max, RulesOf(All("units/villager")[0]).Health.Max);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
