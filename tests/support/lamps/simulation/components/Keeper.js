/** Makes the lamps 2 and 3 in the first tick. */
class Keeper
{
	OnTurnStart()
	{
		if (Engine.GetTick() === 1)
			for (const x of [4, 6])
				Engine.QueryInterface(Engine.AddEntity("lamp"), IID_Position).JumpTo(x, 5);
		Engine.PostMessage(this.entity, MT_Dusk, {});
	}

	/** A test can set `act`, to run code in a handler. */
	OnDusk()
	{
		this.act?.();
	}
}
Engine.RegisterSystemComponentType(IID_Keeper, "Keeper", Keeper);
