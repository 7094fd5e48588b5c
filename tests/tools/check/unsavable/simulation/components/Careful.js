class Careful
{
	#secret = 1; Serialize() { return this.#secret; } Deserialize(data) { this.#secret = data; }
}
Engine.RegisterComponentType(IID_Careful, "Careful", Careful);
