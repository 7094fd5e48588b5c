Engine.RegisterInterface("Gun"); }} // !error SyntaxError
