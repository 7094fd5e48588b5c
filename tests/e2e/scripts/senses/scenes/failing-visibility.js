Object.assign(Main.prototype, {
	Start()
	{
		system(IID_RangeManager).ActivateScriptedVisibility((this.unit = add("shy", 50, 50)), true);
	},

	End()
	{
		return get(this.unit, IID_Ear).seenBy[1];
	}
});
