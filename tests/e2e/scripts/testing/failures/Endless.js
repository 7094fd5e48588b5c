const world = StartWorld({ "mostTicks": 9 });
for (;;)
	world.Step();
