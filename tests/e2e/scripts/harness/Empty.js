class Empty {}
Engine.RegisterComponentType(IID_Empty, "Empty", Empty);
