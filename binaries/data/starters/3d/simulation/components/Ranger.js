const CHEER_MS = 1200;

/** Walks where it is sent, and cheers over what it finds. The scene plays `walk` by itself while it moves. */
class Ranger extends Component
{
	/** How many crystals it has found. */
	found = 0;

	/**
	 * @param {number} x
	 * @param {number} z
	 */
	WalkTo(x, z)
	{
		this.Rest();
		this.Sibling(IID_UnitMotion).MoveToPointRange(x, z, 0, 0.5);
	}

	/** @param {MotionUpdateMessage} message */
	OnMotionUpdate({ likelySuccess, likelyFailure })
	{
		if (likelySuccess || likelyFailure)
			this.Sibling(IID_UnitMotion).StopMoving();
	}

	TakeCrystal()
	{
		++this.found;
		this.Sibling(IID_UnitMotion).StopMoving();
		this.Sibling(IID_Visual).SelectAnimation("cheer");
		Engine.QueryInterface(SYSTEM_ENTITY, IID_Timer).SetTimeout(this.entity, IID_Ranger, "Rest", CHEER_MS);
	}

	Rest()
	{
		this.Sibling(IID_Visual).SelectAnimation("idle");
	}
}
Engine.RegisterComponentType(IID_Ranger, "Ranger", Ranger);
