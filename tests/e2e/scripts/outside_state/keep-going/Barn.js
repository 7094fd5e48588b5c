class Barn
{
	n = 0;

	Serialize()
	{
		return [this.n];
	}

	Deserialize([n])
	{
		this.n = n;
	}

	OnUpdate()
	{
		say(++this.n);
	}
}
Engine.RegisterSystemComponentType(IID_Barn, "Barn", Barn);
