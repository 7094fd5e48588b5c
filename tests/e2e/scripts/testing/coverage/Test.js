Engine.LoadComponentScript("interfaces/Lamps.js");
Engine.LoadHelperScript("Wick.js");
Engine.LoadComponentScript("Lamp.js");
const lamp = ConstructComponent(5, "Lamp", {});
lamp.OnUpdate();
lamp.OnUpdate();
TS_ASSERT_NUMBER(lamp.oil);
