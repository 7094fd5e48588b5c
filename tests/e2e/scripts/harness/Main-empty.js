class Main {}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
