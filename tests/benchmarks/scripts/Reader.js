Engine.ReadJSONFile("simulation/data/a.json");
