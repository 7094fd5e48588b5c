export class SharedScript
{
	rate = 2;

	init() {}
	onUpdate() {}
	Serialize() {}
	Deserialize() {}
}
