Object.assign(Main.prototype, {
	Start()
	{
		this.cart = add("walker", 50, 50);
		this.rider = add("marker", 0, 0);
		get(this.rider, IID_Position).SetTurretParent(this.cart, { "x": 0, "y": 3, "z": 2 });
		get(this.cart, IID_UnitMotion).MoveToPointRange(70, 50, 0, 0);
	},

	End()
	{
		return get(this.rider, IID_Position).GetPosition();
	}
});
