// The engine's packed components count places in this share of a metre.
Engine.RegisterGlobal("METRE", 1024);

// The values of MassAttack.stance.
Engine.RegisterGlobal("Stance", Object.freeze({ "ENGAGE": 0, "HOLD": 1, "IGNORE": 2 }));
