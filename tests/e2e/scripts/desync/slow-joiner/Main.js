class Main
{
	ballast = new Uint8Array(400000);
	countdown = -1;

	OnUpdate()
	{
		this.odd = --this.countdown == 0;
	}

	Serialize()
	{
		return { "ballast": this.ballast, "odd": this.odd };
	}

	Deserialize(data)
	{
		Object.assign(this, data, { "countdown": 10 });
		for (let i = 0; i < 3e6; ++i)
			this.sink = Math.sin(i);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
