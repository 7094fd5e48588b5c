class Health
{
	static Schema = `<optional><element name='Max'><text/></element></optional><optional><element name='Icon'><text/></element></optional>`;
	OnUpdat() {} // !error did you mean OnUpdate?
	OnGlobalBoom() {} // !error add Engine.RegisterMessageType("Boom")
	onDestroy() {} // !warning did you mean OnDestroy?
	Once() {}
	OnUpdate() { Engine.QueryInterface(this.entity, IID_Position).JumpTo(1, 1); }
	Die()
	{
		Engine.AddEntity("corpse"); // !error did you mean "corpses"?
		++Health.deaths;
		return Date.now(); // !warning Engine.GetTick()
	}
}
Engine.RegisterComponentType(IID_Health, "Health", Health);
