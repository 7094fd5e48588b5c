/** Plants the trees, and has some of them grow in each tick. */
class Forest
{
	first = 0;

	OnUpdate()
	{
		const { Trees = 1000, Growing = 10, Spacing = 1 } = InitAttributes.settings;
		this.first ||= Array.from({ "length": Trees }, () => Engine.AddEntity("tree"))[0];
		const start = this.first + Engine.GetTick() % Spacing;
		for (let i = 0; i < Growing; ++i)
			Engine.QueryInterface(start + i * Spacing, IID_Tree)?.Grow();
	}
}
Engine.RegisterSystemComponentType(IID_Forest, "Forest", Forest);
