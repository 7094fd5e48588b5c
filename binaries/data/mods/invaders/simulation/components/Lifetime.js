/** Destroys its entity after a time. */
class Lifetime extends Component
{
	static Schema = `<element name="Ticks"><data type="positiveInteger"/></element>`;

	age = 0;

	OnUpdate()
	{
		if (++this.age >= this.template.Ticks)
			Engine.DestroyEntity(this.entity);
	}
}
Engine.RegisterComponentType(IID_Lifetime, "Lifetime", Lifetime);
