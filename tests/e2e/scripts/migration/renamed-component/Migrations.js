Engine.RenameComponentType("Life", "Health");
