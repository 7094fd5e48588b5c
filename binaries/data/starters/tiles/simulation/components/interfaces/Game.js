// Each line defines a constant: IID_Hero and so on. After adding one, run `maniple types --mod .`.
Engine.RegisterInterface("Hero");
Engine.RegisterInterface("Pickup");
Engine.RegisterInterface("Quest");
Engine.RegisterInterface("Slime");
