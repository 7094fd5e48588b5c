Engine.RegisterInterface("SceneDirector");
