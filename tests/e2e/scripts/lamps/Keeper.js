class Keeper
{
	dims = 0;

	OnTurnStart()
	{
		if (Engine.GetTick() === 1)
			for (const x of [1, 2, 3])
				Engine.QueryInterface(Engine.AddEntity("lamp"), IID_Position).JumpTo(x, 7);
	}

	OnDim({ lamp })
	{
		++this.dims;
		Engine.EmitEvent("dim", { lamp });
		print(`lamp ${lamp} is dim\n`);
	}
}
Engine.RegisterSystemComponentType(IID_Keeper, "Keeper", Keeper);
