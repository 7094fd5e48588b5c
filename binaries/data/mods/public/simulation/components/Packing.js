/** One of the two forms of an engine that must be set up to shoot, and packed to move. */
class Packing extends RuledComponent
{
	static Schema = Field.Flag("Packed", "Whether this is the form that moves") + Field.Text("Becomes", "The other form's template") +
		Field.Positive("Seconds", "To change");
}
Engine.RegisterComponentType(IID_Packing, "Packing", Stateless(Packing));
