/** Holds whatever Writer puts in it. */
class Box
{
	static Schema = "<ref name='anything'/>";

	count = 0;
	text = "";
}
Engine.RegisterComponentType(IID_Box, "Box", Box);
