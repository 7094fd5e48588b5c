class Gui
{
	Peek()
	{
		Mischief();
		Math.extra = this.asked = 1;
		return Math.random();
	}
}
Engine.RegisterSystemComponentType(IID_GuiInterface, "Gui", Gui);
