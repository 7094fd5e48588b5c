const world = StartWorld({ "verify": true });
Engine.QueryInterface(1, IID_Main).f = () => 1;
world.Step();
