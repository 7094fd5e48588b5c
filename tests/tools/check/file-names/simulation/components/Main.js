class Main
{
	OnUpdate()
	{
		Engine.EmitEvent("sound", "audio/pop.wav");
		Engine.EmitEvent("sound", "audio/Pop.wav"); // !warning did you mean "audio/pop.wav"?
		Engine.EmitEvent("sound", "audio/step" + 1 + ".wav");
		Engine.ReadJSONFile("simulation/data/sound.json"); // !error did you mean "simulation/data/sounds.json"?
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
