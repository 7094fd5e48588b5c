Engine.LoadComponentScript("interfaces/Lighthouse.js");
Engine.LoadComponentScript("Ship.js");

let isLit = false;
let place = { "x": 0, "y": 50 };
AddMock(2, IID_Lamp, { "Lights": () => isLit });
AddMock(SYSTEM_ENTITY, IID_Coast, { "GetLamp": () => Engine.QueryInterface(2, IID_Lamp) });
AddMock(3, IID_Position, { "GetPosition2D": () => place, "MoveTo": (x, y) => { place = { x, y }; } });
const ship = ConstructComponent(3, "Ship", { "Speed": "10" });

ship.OnUpdate({ "turnLength": 1 });
TS_ASSERT_EQUALS(place.y, 40);

isLit = true;
ship.OnUpdate({ "turnLength": 1 });
TS_ASSERT_EQUALS(place.y, 50);
