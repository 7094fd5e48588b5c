/** Keeps the count of walkers at the setting Entities. */
class Crowd
{
	alive = 0;

	OnTurnStart()
	{
		for (; this.alive < InitAttributes.settings.Entities; ++this.alive)
			Engine.AddEntity("walker");
	}

	OnGlobalDestroy()
	{
		--this.alive;
	}
}
Engine.RegisterSystemComponentType(IID_Crowd, "Crowd", Crowd);
