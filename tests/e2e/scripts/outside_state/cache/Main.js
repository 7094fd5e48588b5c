let turn = 0,
	speed;
const byName = {};

class Main
{
	OnUpdate()
	{
		const read = () => Engine.ReadJSONFile("simulation/data/a.json").speed;
		say(++turn, (speed ??= read()), (byName.a ??= read()));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
