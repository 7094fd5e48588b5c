const COUNT = 1;

for (let i = 0; i < COUNT; ++i)
	say(Engine.LoadHeightmapImage(`maps/random/${i}.png`)[0]);
Engine.ExportMap({ "size": 1, "height": [0, 0, 0, 0], "textureNames": ["a"], "tileData": { "index": [0] }, "entities": [] });
