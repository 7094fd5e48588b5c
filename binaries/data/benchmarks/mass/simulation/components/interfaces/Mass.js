for (const name of ["MassAttack", "MassHealth", "MassMotion", "MassPosition", "Rules"])
	Engine.RegisterInterface(name);
