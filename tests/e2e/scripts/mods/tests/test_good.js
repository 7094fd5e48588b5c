Engine.LoadComponentScript("interfaces/A.js");
Engine.LoadComponentScript("A.js");
TS_ASSERT_EQUALS(ConstructComponent(5, "A", { "N": "2" }).n, 2);
global.leak = 1;
