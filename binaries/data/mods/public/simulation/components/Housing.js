/** Raises its owner's limit of population, once it is built. */
class Housing extends Component
{
	static Schema = Field.Number("Room", "How many it houses");
}
Engine.RegisterComponentType(IID_Housing, "Housing", Stateless(Housing));
