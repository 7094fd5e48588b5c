/** Clears away bodies, stumps and the like. */
class Lifetime extends Component
{
	static Schema = Field.Positive("Seconds", "Until it goes") + Field.Optional(Field.Text("Look", "The variant to draw"));

	OnCreate()
	{
		System(IID_Timer).SetTimeout(this.entity, IID_Lifetime, "Expire", this.template.Seconds * 1000);
		if (this.template.Look)
			SetLook(this.entity, this.template.Look);
	}

	Expire()
	{
		Remove(this.entity);
	}
}
Engine.RegisterComponentType(IID_Lifetime, "Lifetime", Stateless(Lifetime));
