const ACT = () => {};

class Torch
{
	age = 0;

	Init()
	{
		ACT();
	}

	OnUpdate()
	{
		ACT();
		print(`answer ${++this.age}\n`);
	}

	OnPoke()
	{
		ACT();
	}

	Deinit()
	{
		ACT();
	}
}
Engine.RegisterComponentType(IID_Torch, "Torch", Torch);
