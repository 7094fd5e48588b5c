Engine.RegisterInterface("PackedPlace");
Engine.RegisterInterface("PackedVelocity");
