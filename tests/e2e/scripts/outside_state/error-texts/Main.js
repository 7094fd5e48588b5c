class Main
{
	OnUpdate()
	{
		say("catch (e) {");
		Promise.resolve()
			.then(() => this.a.b)
			.catch(e => say(e.message));
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
