/** Burns one unit of oil in each tick. */
class Lamp
{
	static Schema = '<optional><element name="Size"><text/></element></optional>';

	oil = 10;
	log = { "fills": [], "by": new Map([["maker", 2]]) };

	OnUpdate()
	{
		--this.oil;
	}

	Fill(amount)
	{
		this.oil += amount;
		this.log.fills.push(amount);
	}
}
Engine.RegisterComponentType(IID_Lamp, "Lamp", Lamp);
