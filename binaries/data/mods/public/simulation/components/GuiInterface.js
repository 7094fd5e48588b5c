/** All that `World.Ask` reaches: the window's and the computer players' view of the match. Nothing here changes state. */
class GuiInterface
{
}
Object.assign(GuiInterface.prototype, ViewsOfMatch, ViewsOfEntities, ViewsOfOptions);
Engine.RegisterSystemComponentType(IID_GuiInterface, "GuiInterface", Stateless(GuiInterface));
