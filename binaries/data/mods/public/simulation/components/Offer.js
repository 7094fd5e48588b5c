/** Puts a template on offer to players. It is the unit that names its building, so a new unit is one new file. */
class Offer extends Component
{
	static Schema = Field.Positive("Age", "The first age in which it can be made") + Field.Optional(
		Field.Text("At", "The template of the building that trains it; villagers build what has none"),
		Field.Text("Technology", "One that must be known"),
		Field.Text("Needs", "A class, of which the player must have a finished building"),
		Field.Text("Civ", "The only civilisation that has it"),
		Field.Number("Rank", "Its place among the buttons"),
		Field.OneOf("Page", "A building's page of buttons", ["economy", "military"]));
}
Engine.RegisterComponentType(IID_Offer, "Offer", Stateless(Offer));
