let milkings = 0;

class Cow
{
	milk = [];

	OnUpdate()
	{
		say(this.milk.push(1), ++milkings);
	}
}
Engine.RegisterComponentType(IID_Cow, "Cow", Cow);
