// A test may change the world between ticks, and each tick must still come out the same from a save.
const verified = StartWorld({ "map": "scenarios/first_steps", "verify": true });
verified.Step();
const knight = verified.Spawn("units/knight", { "owner": 1, "x": 60, "z": 60 });
verified.Step();
Engine.QueryInterface(knight, IID_Position).JumpTo(120, 120);
verified.Step();
Engine.QueryInterface(knight, IID_Ownership).SetOwner(GAIA);
Engine.DestroyEntity(Engine.AddEntity("units/knight"));
verified.Step(2);
TS_ASSERT_EQUALS(Engine.GetTick(), 5);
