Engine.LoadLibrary("hills");
const size = g_MapSettings.Size;
Engine.ExportMap({
	size,
	"height": new Uint16Array((size + 1) ** 2).fill(HEIGHT),
	"textureNames": ["moss"],
	"tileData": { "index": Array(size ** 2).fill(0) },
	"entities": g_MapSettings.PlayerData.slice(1).map((_, i) => ({
		"templateName": "walker",
		"player": i + 1,
		"position": { "x": 3 + i, "z": 3 + Math.random() }
	}))
});
