Object.assign(Main.prototype, {
	Start()
	{
		system(IID_SoundManager).PlaySoundGroupForPlayer("horn", 2);
		system(IID_ProjectileManager).LaunchProjectileAtPoint({ "x": 0, "y": 0, "z": 0 }, { "x": 30, "y": 0, "z": 40 }, 25, 10, "arrow", "", 0);
	}
});
