/** Marks an entity that Swarm moves. */
class Marcher {}
Engine.RegisterComponentType(IID_Marcher, "Marcher", Marcher);
