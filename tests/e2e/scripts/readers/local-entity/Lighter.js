class Lighter
{
	OnUpdate()
	{
		const tick = Engine.GetTick();
		if (tick == 1)
			Engine.AddLocalEntity("torch");
		Engine.PostMessage(2 ** 29, MT_Poke);
		Engine.CallComponent(2 ** 29, IID_Torch, "OnPoke");
		if (tick == 3)
			Engine.DestroyEntity(2 ** 29);
	}
}
Engine.RegisterSystemComponentType(IID_Lighter, "Lighter", Lighter);
