/* exported Scenes */

const Scenes = {
	"entityDetails": {
		end()
		{
			const obstruction = get(150, IID_Obstruction);
			return [place(150), get(150, IID_Ownership).GetOwner(), get(150, IID_Visual).GetActorSeed(),
				obstruction.GetControlGroup(), obstruction.GetControlGroup2()];
		}
	},

	"cinema": {
		start()
		{
			system(IID_CinemaManager).AddCinemaPathToQueue("intro");
			system(IID_CinemaManager).AddCinemaPathToQueue("outro");
			system(IID_CinemaManager).Play();
		},
		each()
		{
			this.notes.push(system(IID_CinemaManager).IsPlaying());
		}
	}
};
