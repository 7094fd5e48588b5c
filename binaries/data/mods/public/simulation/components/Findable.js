/** Passes from Gaia to the first player whose unit comes near. A herd animal also strays to an enemy, if its own side is not by. */
class Findable extends Component
{
	static Schema = Field.Positive("Range", "Metres");

	/** @type {(seconds: number, count: number) => void} */
	Beat(_, count)
	{
		const owner = OwnerOf(this.entity);
		if (count % 4 !== 0 || owner !== GAIA && !IsA(this.entity, "Herd"))
			return;
		/** @type {number[]} */
		const near = System(IID_RangeManager).ExecuteQuery(this.entity, 0, +this.template.Range, System(IID_PlayerManager).GetPlayers(), IID_Armour,
			true)
			.filter((/** @type {number} */ entity) => !IsA(entity, "Herd") && IsFinished(entity));
		if (near.length === 0 || near.some(entity => IsFriend(this.entity, entity)))
			return;
		this.Sibling(IID_Ownership).SetOwner(OwnerOf(near[0]));
		Announce("found", this.entity);
	}
}
Engine.RegisterComponentType(IID_Findable, "Findable", Stateless(Findable));

/** @type {(entity: number) => void} Call it for what a map or a trigger has placed, so that players' own things need no such watch. */
function OfferToFinders(entity)
{
	if (OwnerOf(entity) !== GAIA || !Query(entity, IID_Cost) || Query(entity, IID_Findable))
		return;
	Engine.AddComponent(entity, "Findable", { "Range": String(Tuning.findRange) });
	System(IID_Pulse).OnGlobalCreate({ entity });
}
Engine.RegisterGlobal("OfferToFinders", OfferToFinders);
