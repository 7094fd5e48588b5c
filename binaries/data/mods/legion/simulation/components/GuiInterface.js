/** Answers the window. */
class GuiInterface extends Component
{
	/** @returns {[number, object][]} Each with its entity. */
	ListRegiments()
	{
		return Engine.GetEntitiesWithInterface(IID_Regiment).map(entity => [entity, Engine.QueryInterface(entity, IID_Regiment)]);
	}
}
Engine.RegisterSystemComponentType(IID_GuiInterface, "GuiInterface", GuiInterface);
