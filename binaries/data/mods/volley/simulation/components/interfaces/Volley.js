Engine.RegisterInterface("Ball");
Engine.RegisterInterface("Referee");
Engine.RegisterInterface("Striker");

// Broadcast when the ball comes down, with { ball, x, z }. A handler sets `returned` if it has hit the ball back.
Engine.RegisterMessageType("BallLanded");
