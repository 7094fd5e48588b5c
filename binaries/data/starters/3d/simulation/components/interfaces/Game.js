// Each line defines a constant, such as IID_Crystal. After adding one, run `maniple types --mod .`.
Engine.RegisterInterface("Crystal");
Engine.RegisterInterface("Ranger");
