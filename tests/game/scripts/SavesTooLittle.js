/** Leaves `counter` out of its save, although `count` depends on it. */
class SavesTooLittle
{
	counter = 0;

	Serialize()
	{
		return { "count": this.count };
	}

	OnUpdate()
	{
		print("tick\n");
		this.count = ++this.counter;
	}
}
Engine.RegisterInterface("SavesTooLittle");
Engine.RegisterSystemComponentType(IID_SavesTooLittle, "SavesTooLittle", SavesTooLittle);
