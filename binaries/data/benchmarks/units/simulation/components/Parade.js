/** Walks each unit round a small circle of its own. */
class Parade
{
	/** @type {number[]} */
	units = [];

	OnUpdate()
	{
		while (this.units.length < 2000)
		{
			const unit = Engine.AddEntity("unit");
			Engine.QueryInterface(unit, IID_Ownership).SetOwner(1 + this.units.push(unit) % 4);
		}
		this.units.forEach((unit, index) =>
		{
			const angle = Engine.GetTick() / 10 + index;
			Engine.QueryInterface(unit, IID_Position)
				.MoveAndTurnTo(2 * (index % 50) - Math.cos(angle) / 2, 2 * Math.floor(index / 50) + Math.sin(angle) / 2, angle % (2 * Math.PI));
		});
	}
}
Engine.RegisterSystemComponentType(IID_Parade, "Parade", Parade);
