/* exported Level */

/** Level ground, with no entities. */
class Level
{
	MakeExportable()
	{
		const size = 16;
		return {
			size, "height": new Uint16Array((size + 1) ** 2), "seaLevel": 0, "textureNames": ["grass"],
			"tileData": { "index": new Uint16Array(size ** 2) }, "entities": []
		};
	}
}
