// Level land with scattered trees and woods, and in the north-east a lake with an island in it.

const size = g_MapSettings.Size;
const fromIsland = (/** @type {number} */ x, /** @type {number} */ z) => Math.hypot(x - 210, z - 210);
const height = Array.from({ "length": (size + 1) ** 2 }, (_, at) =>
	Math.abs(fromIsland(at % (size + 1), Math.floor(at / (size + 1))) - 20) < 6 ? 0 : 3 * 92);

const trees = [];
for (let wood = 0; wood < 4200; ++wood)
{
	const [x, z] = [Math.random() * size, Math.random() * size];
	for (let tree = 0; tree < (wood < 100 ? 60 : 1) && fromIsland(x, z) > 36 && Math.max(x, z) > 36; ++tree)
		trees.push({ "templateName": "tree", "position": { "x": x + 8 * Math.random(), "z": z + 8 * Math.random() } });
}
Engine.ExportMap({ size, height, "seaLevel": 2.5, "textureNames": ["grass"],
	"tileData": { "index": new Uint16Array(size ** 2) }, "entities": trees });
