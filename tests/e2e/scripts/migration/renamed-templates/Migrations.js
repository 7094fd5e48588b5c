Engine.RenameTemplate("orc", "ogre");
Engine.RenameTemplate("ogre", "troll");
Engine.RenameTemplate("ant", "bug");
