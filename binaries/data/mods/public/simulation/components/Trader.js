/** Earns gold by going between two markets or docks. A longer way pays more for each metre. */
class Trader extends RuledComponent
{
	static Schema =
		Field.Text("Between", "The class of the buildings") +
		Field.Positive("Gain", "Gold for each metre between them") +
		Field.Positive("DoubleAt", "The metres at which the gain for each is doubled") +
		Field.Number("OwnShare", "What is left of the gain when both are its owner's");

	gold = 0;

	/** @type {(target: number) => boolean} */
	CanTradeAt(target)
	{
		return IsPresent(target) && IsA(target, this.rules.Between) && IsFinished(target) &&
			!OfOwner(this.entity, IID_Diplomacy).IsEnemy(OwnerOf(target));
	}

	/** @type {(far: number) => number} Its owner's nearest other such building, or INVALID_ENTITY. */
	FindHome(far)
	{
		/** @type {number[]} */
		const buildings = System(IID_Census).Of(OwnerOf(this.entity)).buildings;
		return Nearest(Query(this.entity, IID_UnitAI).GetWhereabouts(), buildings.filter(entity => entity !== far && this.CanTradeAt(entity)));
	}

	/** @type {(home: number, far: number) => void} */
	Load(home, far)
	{
		const { Gain, DoubleAt, OwnShare } = this.rules;
		const metres = Distance(PlaceOf(home), PlaceOf(far));
		this.gold = Math.round(Gain * metres * (1 + metres / DoubleAt) * (OwnerOf(far) === OwnerOf(this.entity) ? OwnShare : 1));
		SetLook(this.entity, "gold");
	}

	Unload()
	{
		OfOwner(this.entity, IID_Player).Receive({ "gold": this.gold });
		OfOwner(this.entity, IID_Statistics).Add("trade", this.gold);
		this.gold = 0;
		SetLook(this.entity, "");
	}
}
Engine.RegisterComponentType(IID_Trader, "Trader", Trader);
