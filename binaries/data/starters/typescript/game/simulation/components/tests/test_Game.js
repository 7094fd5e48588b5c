// This file runs inside a real match with two players.
const world = StartWorld({ "settings": { "Players": 2 } });
world.Step();
const referee = Engine.QueryInterface(SYSTEM_ENTITY, IID_Referee);
const position = Engine.QueryInterface(referee.GetRunner(1), IID_Position);
TestCase("a runner goes where it is steered, and stops at the edge", () => {
    world.Command(1, { "type": "steer", "x": -1, "z": 0 });
    world.Step(200);
    TS_ASSERT_EQUALS(position.GetPosition2D().x, 0);
});
TestCase("a coin within reach scores a point, and is gone", () => {
    const { score } = referee.seats[0];
    const { x, y } = position.GetPosition2D();
    const coin = world.Spawn("coin", { "x": x + 1, "z": y });
    world.Step();
    TS_ASSERT_EQUALS(referee.seats[0].score, score + 1);
    TS_ASSERT_EQUALS(Engine.QueryInterface(coin, IID_Coin), null);
});
export {};
//# sourceMappingURL=test_Game.js.map