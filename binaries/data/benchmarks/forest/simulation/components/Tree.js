/** Stands still until it is told to grow. */
class Tree
{
	wood = 100;
	rings = [1, 2];
	kind = "oak";

	Grow()
	{
		++this.wood;
	}
}
Engine.RegisterComponentType(IID_Tree, "Tree", Tree);
