/** Redraws walls where a piece has come or gone. */
class Masonry
{
	/** @type {(change: Place & { owner: number }) => void} */
	Refit(change)
	{
		for (const piece of FindAround(change, 2.5 * TILE, [change.owner], IID_WallPiece))
			SetLook(piece, Query(piece, IID_Construction).GetLook());
	}
}
Engine.RegisterSystemComponentType(IID_Masonry, "Masonry", Stateless(Masonry));
