class Main
{
	OnUpdate()
	{
		Engine.ProfileStop();
		Engine.ProfileStart("sums");
		Engine.CallComponent(2, IID_Lamp, "Fill", 0, 1);
		Engine.ProfileStop();
		Engine.QueryInterface(3, IID_Lamp).Fill(0, 1);
		Engine.ProfileStart(Symbol());
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
