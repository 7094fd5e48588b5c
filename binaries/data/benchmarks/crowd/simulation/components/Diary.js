/** Remembers where its entity last turned. */
class Diary
{
	mood = "fresh";

	/** @type {{ x: number, z: number }[]} */
	turns = [];

	/** @param {{ x: number, z: number }} spot */
	OnTurned(spot)
	{
		this.mood = "dizzy";
		this.turns = [...this.turns.slice(-1), spot];
	}
}
Engine.RegisterComponentType(IID_Diary, "Diary", Diary);
