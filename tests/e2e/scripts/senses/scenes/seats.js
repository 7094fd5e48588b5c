Object.assign(Main.prototype, {
	Start()
	{
		this.scouts = [1, 15, 16].map((owner, i) => add("walker", 40 + 80 * i, 50, owner));
	},

	End()
	{
		return [1, 15, 16].map(player => this.scouts.map(scout => system(IID_RangeManager).GetLosVisibility(scout, player)[0]).join(""));
	}
});
