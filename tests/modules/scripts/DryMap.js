Engine.ExportMap({
	"size": 16,
	"height": new Float32Array(17 * 17).fill(92),
	"textureNames": ["dust"],
	"tileData": { "index": new Uint16Array(16 * 16) },
	"Environment": { "Water": { "WaterBody": { "Height": -Infinity } } },
	"entities": [{ "id": 150, "templateName": "post", "player": 0, "position": { "x": "2", "z": NaN }, "rotation": { "y": Infinity } }]
});
