/** Moves a unit in a promise job that runs at the very end of a tick. */
class LateMover
{
	OnTerritoriesChanged()
	{
		if (this.unit)
			Promise.resolve().then(() => get(this.unit, IID_Position).JumpTo(100, 110));
	}
}
Engine.RegisterInterface("LateMover");
Engine.RegisterSystemComponentType(IID_LateMover, "LateMover", LateMover);
