// Each line defines a constant: IID_Coin, MT_Collected and so on. After adding one, run `maniple types`.
Engine.RegisterInterface("Coin");
Engine.RegisterInterface("Referee");
Engine.RegisterInterface("Runner");

Engine.RegisterMessageType("Collected");
