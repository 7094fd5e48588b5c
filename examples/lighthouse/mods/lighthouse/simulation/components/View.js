/** Answers `World.Ask` in gui/. */
class View
{
	GetBearing()
	{
		return Engine.QueryInterface(SYSTEM_ENTITY, IID_Coast).GetLamp().GetBearing();
	}
}
Engine.RegisterSystemComponentType(IID_GuiInterface, "View", View);
