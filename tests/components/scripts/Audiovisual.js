/* exported Scenes */

const Scenes = {
	"events": {
		start()
		{
			system(IID_SoundManager).PlaySoundGroupForPlayer("horn", 2);
			system(IID_ProjectileManager).LaunchProjectileAtPoint({ "x": 0, "y": 0, "z": 0 }, { "x": 30, "y": 0, "z": 40 }, 25, 10, "arrow", "", 0);
		}
	},

	"actor": {
		start()
		{
			const visual = get(add("house", 50, 50), IID_Visual);
			this.notes.push(visual.GetAnimationName(), visual.GetActorSeed());
			visual.SelectAnimation("burn", false, 1);
			visual.SetActorSeed(77);
		},
		end()
		{
			return [...this.notes, get(2, IID_Visual).GetAnimationName(), get(2, IID_Visual).GetActorSeed()];
		}
	}
};
