class Main
{
	OnUpdate()
	{
		if (Engine.GetTick() > 1)
			return;
		say(
			Date.now(),
			+new Date(),
			new Date(0).getHours(),
			typeof Intl,
			typeof WeakRef,
			typeof FinalizationRegistry,
			typeof "".localeCompare,
			typeof (1).toLocaleString,
			typeof console,
			typeof setTimeout
		);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
