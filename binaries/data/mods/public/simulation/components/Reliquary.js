/** Houses relics, which bring its owner gold. */
class Reliquary extends RuledComponent
{
	static Schema = Field.Number("Gold", "A second, for each relic");

	/** @type {number[]} */
	relics = [];

	/** @type {(seconds: number) => void} */
	Beat(seconds)
	{
		if (this.relics.length === 0)
			return;
		const gold = this.relics.length * this.rules.Gold * seconds;
		OfOwner(this.entity, IID_Player).Receive({ gold });
		OfOwner(this.entity, IID_Statistics).Add("relicGold", gold);
	}

	DropAll()
	{
		for (const relic of this.relics.splice(0))
			Query(relic, IID_Relic).Drop(PlaceOf(this.entity), OwnerOf(this.entity));
	}

	OnRemoving()
	{
		this.DropAll();
	}
}
Engine.RegisterComponentType(IID_Reliquary, "Reliquary", Reliquary);

/** @type {(player: number) => number} How many the player has housed. */
function CountRelics(player)
{
	return Engine.GetComponentsWithInterface(IID_Reliquary)
		.reduce((sum, { entity, relics }) => OwnerOf(entity) === player ? sum + relics.length : sum, 0);
}
Engine.RegisterGlobal("CountRelics", CountRelics);
