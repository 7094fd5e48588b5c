Engine.RegisterFixUp("older", () => (Engine.QueryInterface(2, IID_Unit).age += 10));
