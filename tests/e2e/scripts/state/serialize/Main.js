const CACHE = 1;

class Main
{
	Init()
	{
		say("init");
		this.n = 4;
		this.cache = () => CACHE;
	}

	Serialize()
	{
		return [this.n];
	}

	Deserialize([n])
	{
		this.n = n;
	}

	OnDeserialized()
	{
		say(this.n, this.cache);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
