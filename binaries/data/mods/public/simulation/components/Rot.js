/** Wastes a carcass away. */
class Rot extends Component
{
	static Schema = Field.Positive("Rate", "Food a second");

	/** @type {(seconds: number) => void} */
	Beat(seconds)
	{
		this.Sibling(IID_ResourceSupply).Take(this.template.Rate * seconds);
	}
}
Engine.RegisterComponentType(IID_Rot, "Rot", Stateless(Rot));
