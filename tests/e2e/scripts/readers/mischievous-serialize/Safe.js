class Safe
{
	Serialize()
	{
		Mischief();
		this.cache = 1;
		return {};
	}

	OnUpdate()
	{
		say(this.cache);
	}
}
Engine.RegisterSystemComponentType(IID_Safe, "Safe", Safe);
