Engine.RenameTemplate("orc", "troll");
