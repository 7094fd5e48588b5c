// Level ground, with a post for each player. A test's `MapScriptApi` may give the height.
const size = g_MapSettings.Size;
Engine.ExportMap({
	size,
	"height": new Uint16Array(g_MapSettings.Corners ?? (size + 1) ** 2).fill(Engine.GetTestHeight?.() ?? 184),
	"textureNames": ["moss"],
	"tileData": { "index": Array(size ** 2).fill(0) },
	"entities": g_MapSettings.PlayerData.slice(1).map((_, i) => ({
		"templateName": "post",
		"player": i + 1,
		"position": { "x": 3 + i, "z": 3 + Math.random() }
	}))
});
