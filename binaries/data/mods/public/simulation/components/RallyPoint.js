/** Where a building sends those who come out of it. With a target, they do what a right click on it would have them do. */
class RallyPoint extends Component
{
	/** @type {(Place & { target: number }) | null} */
	point = null;

	/** @type {(place: Place, target: number) => void} The building itself as the target clears the point. */
	Set({ x, z }, target)
	{
		this.point = target === this.entity ? null : { x, z, target };
	}

	/** @type {(unit: number) => void} */
	Send(unit)
	{
		if (!this.point)
			return;
		const target = System(IID_Successors).GetLatest(this.point.target);
		const Type = IsKnownTo(OwnerOf(unit), target) && ChooseOrder(unit, target);
		Query(unit, IID_UnitAI).Give(Type ? new Type(target) : new OrderWalk(this.point), false);
	}
}
Engine.RegisterComponentType(IID_RallyPoint, "RallyPoint", RallyPoint);
