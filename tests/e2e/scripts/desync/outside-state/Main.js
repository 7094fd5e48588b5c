let outside = 0;

class Main
{
	echo = 0;

	OnUpdate()
	{
		outside += 1 + this.echo;
		this.seen = outside;
	}

	Serialize()
	{
		return { "seen": this.seen };
	}

	Deserialize(data)
	{
		Object.assign(this, data, { "echo": 0 });
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
