/** Tells the bots nothing. */
class AIInterface
{
	GetRepresentation()
	{
		return {};
	}

	GetFullRepresentation()
	{
		return { "entities": {} };
	}
}
Engine.RegisterSystemComponentType(IID_AIInterface, "AIInterface", AIInterface);
