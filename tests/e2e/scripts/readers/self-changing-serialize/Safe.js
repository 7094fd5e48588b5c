const PACK = () => ({});

class Safe
{
	n = 0;
	list = [2, 1];

	Serialize()
	{
		return PACK.call(this);
	}
}
Engine.RegisterSystemComponentType(IID_Safe, "Safe", Safe);
