/** Holds whatever Writer puts in it. */
class Box
{
	count = 0;
	text = "";
}
Engine.RegisterComponentType(IID_Box, "Box", Box);
