/** What it takes to make the entity. */
class Cost extends Component
{
	static Schema = `
		<element name="Resources"><interleave>
			${Field.Optional(...Tuning.resources.map((/** @type {string} */ resource) => Field.Number(resource, "An amount")))}
		</interleave></element>` +
		Field.Positive("Seconds", "To train it, or for one villager to build it") +
		Field.Optional(Field.Number("Population", "The room that it takes in houses"));
}
Engine.RegisterComponentType(IID_Cost, "Cost", Stateless(Cost));
