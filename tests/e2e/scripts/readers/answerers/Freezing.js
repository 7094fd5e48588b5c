class Gui
{
	Peek()
	{
		Object.freeze(Engine.QueryInterface(1, IID_Bank).books.list);
	}
}
Engine.RegisterSystemComponentType(IID_GuiInterface, "Gui", Gui);
