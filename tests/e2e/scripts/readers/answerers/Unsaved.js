class Gui
{
	static
	{
		this.prototype.Serialize = null;
	}
	asked = 0;

	Peek()
	{
		return ++this.asked;
	}
}
Engine.RegisterSystemComponentType(IID_GuiInterface, "Gui", Gui);
