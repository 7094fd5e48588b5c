for (const name of ["Battle", "Look", "MassAttack", "MassHealth", "MassMotion", "MassOwner", "MassPosition", "Morale", "Regiment"])
	Engine.RegisterInterface(name);
