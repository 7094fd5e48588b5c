class Ear
{
	OnPlayerColorChanged()
	{
		print(this.entity + " ");
	}
}
Engine.RegisterComponentType(IID_Sound, "Ear", Ear);
