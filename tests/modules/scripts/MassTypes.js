for (const name of ["MassAttack", "MassHealth", "MassMotion", "MassOwner", "MassPosition"])
{
	Engine.RegisterInterface(name);
	Engine.RegisterPackedComponentType(globalThis[`IID_${name}`], name, undefined);
}
