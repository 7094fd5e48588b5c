/** Names an entity, and gives the classes by which attacks, research and the rest pick it out. */
class Identity extends Component
{
	static Schema = Field.Text("Name", "As players see it") + Field.Optional(Field.Text("Description", "For tooltips")) +
		Field.Words("Classes", "Any words");
}
Engine.RegisterComponentType(IID_Identity, "Identity", Stateless(Identity));
