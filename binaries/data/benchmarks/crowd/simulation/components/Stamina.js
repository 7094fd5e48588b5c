/** Runs out, and then ends its entity. */
class Stamina extends Component
{
	left = 1 + Math.floor(Math.random() * 1000);

	OnUpdate()
	{
		if (--this.left === 0)
			Engine.DestroyEntity(this.entity);
	}
}
Engine.RegisterComponentType(IID_Stamina, "Stamina", Stamina);
