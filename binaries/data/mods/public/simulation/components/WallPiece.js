/** One tile of a wall, which is drawn joined to its neighbours. */
class WallPiece extends Component
{
	GetLook()
	{
		const owner = OwnerOf(this.entity);
		return WallLook(PlaceOf(this.entity), place => FindWallAt(owner, place) !== INVALID_ENTITY);
	}

	/** @param {{ from: number, to: number }} message */
	OnOwnershipChanged({ to })
	{
		// The neighbours are found through the range manager, which has yet to hear of this.
		if (to >= GAIA && IsPresent(this.entity))
			this.RefitSoon();
	}

	OnRemoving()
	{
		this.RefitSoon();
	}

	RefitSoon()
	{
		System(IID_Timer).SetTimeout(SYSTEM_ENTITY, IID_Masonry, "Refit", 0, { ...PlaceOf(this.entity), "owner": OwnerOf(this.entity) });
	}
}
Engine.RegisterComponentType(IID_WallPiece, "WallPiece", Stateless(WallPiece));
