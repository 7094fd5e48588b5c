Engine.RenameTemplate("a", "b");
Engine.RenameTemplate("a", "c");
