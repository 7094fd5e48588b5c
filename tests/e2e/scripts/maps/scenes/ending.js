Object.assign(Main.prototype, {
	Each(tick)
	{
		if (tick == 7)
			Engine.EndMatch();
	}
});
