const world = StartWorld({ "verify": true });
Engine.QueryInterface(SYSTEM_ENTITY, IID_Keeper).f = () => 1;
world.Step();
