let turns = 0;
const Moods = { "calm": {} };
RegisterComputer(
	class
	{
		mood = Moods.calm;

		Think()
		{
			return [{ "turn": ++turns, "calm": this.mood === Moods.calm }];
		}
	}
);
