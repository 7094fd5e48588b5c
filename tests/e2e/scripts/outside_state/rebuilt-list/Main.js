let made = 0;
const all = [];

class Main
{
	id = ++made;

	Init()
	{
		all.push(this);
	}

	OnDeserialized()
	{
		all.push(this);
	}

	OnUpdate()
	{
		say(all.length, made);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
