import { pot } from "../../helpers/Table.js";

const world = StartWorld();
world.Step();
world.Step();
TS_ASSERT_EQUALS(pot.coins, 20);
