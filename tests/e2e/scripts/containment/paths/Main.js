const FOLDER = "";

class Main
{
	OnUpdate()
	{
		const attempts = [
			() => Engine.ReadJSONFile(`${FOLDER}a.json`),
			() => Engine.FileExists(`${FOLDER}a.json`),
			() => Engine.ListDirectoryFiles(FOLDER, "*", true).length,
			() => Engine.AddEntity(`../../${FOLDER}a`),
			() => Engine.AddEntity(`${FOLDER}a`)
		];
		for (const attempt of attempts)
			try
			{
				say(!!attempt());
			}
			catch
			{
				say(false);
			}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
