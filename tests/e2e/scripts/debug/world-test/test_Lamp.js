const world = StartWorld();
TS_ASSERT_EXCEPTION(() => null.x);
world.Step(2);
