class Vault
{
	gold = new Set();

	Serialize()
	{
		return [...this.gold];
	}

	Deserialize(list)
	{
		this.gold = new Set(list);
	}
}
Engine.RegisterSystemComponentType(IID_Vault, "Vault", Vault);
