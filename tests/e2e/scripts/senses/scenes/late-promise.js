Object.assign(Main.prototype, {
	Start()
	{
		system(IID_Late).unit = add("walker", 50, 50);
	},

	Each(tick)
	{
		if (tick == 2)
			this.keep = add("keep", 100, 100, 2);
	},

	End()
	{
		return get(this.keep, IID_Ear).seenBy[1];
	}
});
