/** Marks what monks carry and monasteries house. It is out of the world meanwhile. */
class Relic extends Component
{
	/** @type {(place: Place, player: number) => void} Puts it on the nearest ground that can be walked on. `player` had it last. */
	Drop(place, player)
	{
		const pathfinder = System(IID_Pathfinder);
		let spot = place;
		for (let tries = 1; !pathfinder.IsPassable("land", spot.x, spot.z) && tries < System(IID_Terrain).GetMapSize(); ++tries)
			spot = RandomPlaceNear(place, tries);
		this.Sibling(IID_Position).JumpTo(spot.x, spot.z);
		Engine.EmitEvent("relic", { player, "action": "dropped", ...spot });
	}
}
Engine.RegisterComponentType(IID_Relic, "Relic", Stateless(Relic));
