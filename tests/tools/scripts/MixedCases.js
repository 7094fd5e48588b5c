Engine.LoadComponentScript("interfaces/Lamps.js");
Engine.LoadComponentScript("Lamp.js");
const lamp = ConstructComponent(5, "Lamp", {});

TestCase("burns", () => { lamp.OnUpdate(); globalThis.left = 1; TS_ASSERT_EQUALS(lamp.oil, 9); });
TestCase("throws", () => null.x);
TestCase("is full", () => { TS_ASSERT_EQUALS(lamp.oil, 10); TS_ASSERT(!globalThis.left); });
TestCase("fails later", async () => { await 1; throw new Error("late"); });
TestCase("hangs", () => new Promise(() => {}));
