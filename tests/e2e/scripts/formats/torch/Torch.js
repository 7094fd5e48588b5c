class Torch
{
	Init()
	{
		Math.random();
	}

	OnUpdate()
	{
		Engine.QueryInterface(1, IID_Main).lit = Math.random();
	}
}
Engine.RegisterComponentType(IID_Torch, "Torch", Torch);
