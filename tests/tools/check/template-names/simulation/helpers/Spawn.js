const place = (x, name) => Engine.AddEntity(name);
Engine.RegisterGlobal("Spawn", function(name) { return place(0, name); });
Engine.RegisterGlobal("Maybe", name => name === "none" ? 0 : Engine.AddEntity(name));
