/** Takes in what gatherers carry. */
class DropSite extends RuledComponent
{
	static Schema = Field.Words("Resources", "What it takes") + Field.Text("From", "The class that may bring it") +
		Field.Optional(Field.Words("Jobs", "What those who have built it look for nearby"));

	/** @type {(gatherer: number, resource: string) => boolean} */
	Accepts(gatherer, resource)
	{
		const { Resources, From } = this.rules;
		return Resources.includes(resource) && IsA(gatherer, From) && OwnerOf(gatherer) === OwnerOf(this.entity) && IsFinished(this.entity);
	}
}
Engine.RegisterComponentType(IID_DropSite, "DropSite", Stateless(DropSite));
