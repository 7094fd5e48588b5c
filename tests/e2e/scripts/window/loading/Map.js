// It never ends, so the loading screen stays.
for (;;)
	Engine.SetProgress(50);
