class Main
{
	n = 1;

	OnUpdate()
	{
		const a = 5;
		const all = {
			get "trap"()
			{
				return say("ran");
			},
			"big": new Int8Array(5000),
			"set": new Set([-0n]),
			"proxy": new Proxy({}, { "ownKeys": () => say("ran") }),
			"e": new RangeError("é"),
			"z": -0
		};
		say(a, this.n, !all);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
