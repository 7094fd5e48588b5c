class Gun
{
	static Schema = `<optional><element name='Shot'><text/></element></optional>
		<optional><element name='Spare'><text/></element></optional>
		<optional><element name='Label'><text/></element></optional>`;
	Fire(big)
	{
		const usual = "shots/blot"; // !error did you mean "shots/bolt"?
		Spawn(big ? "shots/bolt" : usual);
		this.Drop("shots/bolt.xml"); // !error leave out the .xml
		Maybe("none"); // !warning there is no template "none"
		Spawn(this.template.Shot);
		Spawn(`shots/${big}`);
		Spawn("shots/later"); // check: allow
		if (this.template.Spare != "nothing") Engine.AddLocalEntity(this.template.Spare);
	}
	Drop(name) { Spawn(name); }
}
Engine.RegisterComponentType(IID_Gun, "Gun", Gun);
