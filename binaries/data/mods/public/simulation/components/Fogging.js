/** Leaves a building in the memory of each player who loses sight of it. */
class Fogging extends Component
{
	/** @param {{ player: number, oldVisibility: number, newVisibility: number }} message */
	OnVisibilityChanged({ player, oldVisibility, newVisibility })
	{
		const VISIBLE = 2;
		if (newVisibility === VISIBLE)
			System(IID_FogMemory).Forget(this.entity, player);
		else if (oldVisibility === VISIBLE && player > GAIA && IsPresent(this.entity) && OwnerOf(this.entity) !== player)
			System(IID_FogMemory).Remember(this.entity, 1 << player);
	}
}
Engine.RegisterComponentType(IID_Fogging, "Fogging", Stateless(Fogging));
