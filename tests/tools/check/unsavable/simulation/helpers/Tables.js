let count = 0; const seen = new Set();
Engine.RegisterGlobal("Note", id => { ++count; seen.add(id); global.last = ++total; });
