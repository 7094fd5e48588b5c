const LOW = 8;
class Lamp
{
	oil = 10;
	log = { "fills": [], "by": new Map() };

	OnUpdate()
	{
		// Each tick burns one.
		const before = this.oil;
		this.oil = Burn(before);
		if (this.oil === LOW)
			Engine.PostMessage(SYSTEM_ENTITY, MT_Dim, { "lamp": this.entity });
	}

	Fill(amount, player)
	{
		this.oil += amount;
		this.log.fills.push(amount);
		this.log.by.set(player, amount);
	}

	Unused()
	{
		return [1].map(each => each);
	}
}
Engine.RegisterComponentType(IID_Lamp, "Lamp", Lamp);
