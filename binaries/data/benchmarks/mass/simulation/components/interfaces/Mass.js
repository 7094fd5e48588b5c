for (const name of ["MassAttack", "MassHealth", "MassPosition", "Rules"])
	Engine.RegisterInterface(name);
