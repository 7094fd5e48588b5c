class Main
{
	OnUpdate()
	{
		const unit = Engine.QueryInterface(2, IID_Unit).template;
		this.seen = [
			unit.Name,
			unit.Speed,
			Engine.ReadJSONFile("simulation/data/a b.json"),
			InitAttributes.settings.Name,
			Engine.ListDirectoryFiles("simulation/data", "", true),
			this.Told.toString()
		];
		print(JSON.stringify(this.seen) + "\n");
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
