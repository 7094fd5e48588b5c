const mistakes = [
	() => Engine.RegisterInterface("Main"),
	() => Engine.RegisterInterface("Position"),
	() => Engine.RegisterMessageType("Update"),
	() => Engine.RegisterGlobal("Main", 1),
	() => Engine.RegisterComponentType(IID_Main, "Main", class {}),
	() =>
		Engine.RegisterComponentType(
			IID_Main,
			"X",
			class
			{
				OnNothing() {}
			}
		),
	() => Engine.RegisterComponentType(9999, "X", class {}),
	() => Engine.ReRegisterComponentType(IID_Main, "X", class {}),
	() => (global.IID_Main = 1),
	() => Engine.AddEntity("a"),
	() => Engine.ReadJSONFile("mod.json"),
	() => Engine.FileExists("simulation/../mod.json")
];
for (const mistake of mistakes)
	try
	{
		mistake();
		say(String(mistake));
	}
	catch
	{
		continue;
	}
say(typeof X);
