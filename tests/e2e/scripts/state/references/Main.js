class Main
{
	OnUpdate()
	{
		const a = Engine.QueryInterface(Engine.GetTick() == 1 ? Engine.AddEntity("a") : 2, IID_A),
			owner = Engine.QueryInterface(2, IID_Ownership);
		if (Engine.GetTick() == 1)
		{
			const dead = Engine.QueryInterface(Engine.AddEntity("a"), IID_A);
			Engine.DestroyEntity(dead.entity);
			Object.assign(this, { "shared": (a.shared = []), a, owner, dead, "self": this });
		}
		else
			say(this.shared === a.shared, this.a === a, this.owner === owner, this.self === this, this.dead.Hello(), this.dead.entity);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
