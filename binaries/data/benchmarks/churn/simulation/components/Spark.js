class Spark
{
	age = 0;

	OnUpdate()
	{
		++this.age;
	}
}
Engine.RegisterComponentType(IID_Spark, "Spark", Spark);
