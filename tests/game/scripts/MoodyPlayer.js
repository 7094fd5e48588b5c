// A computer player with state outside its instance, and a reference to a constant.
let turns = 0;
const Moods = { "calm": {} };

RegisterComputer(class
{
	mood = Moods.calm;

	Think()
	{
		return [{ "name": `${++turns},${this.mood === Moods.calm}` }];
	}
});
