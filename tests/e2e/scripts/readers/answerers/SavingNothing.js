class Gui
{
	asked = 0;

	Serialize()
	{
		return {};
	}

	Peek()
	{
		return ++this.asked;
	}
}
Engine.RegisterSystemComponentType(IID_GuiInterface, "Gui", Gui);
