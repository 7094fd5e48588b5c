const hum = Sound.Play("audio/ufo.wav", { "loop": true, "pitch": 2, "fade": 1, "group": "voice", "position": { "x": 5 }, "far": 15 });
Sound.SetListener({ "x": 1, "z": 2 }, { "z": 1 });
Sound.Set(hum, { "position": { "x": 6 }, "volume": 0.5 });
Sound.Fade(hum, 1, 2);
const wasPlaying = Sound.IsPlaying(hum);
Sound.Stop(hum);
print(`playing: ${wasPlaying}, then ${Sound.IsPlaying(hum)}\n`);
Sound.Play("audio/ufo.wav", { "lop": true });
