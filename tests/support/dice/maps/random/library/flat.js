/** @param {number} size */
export function MakeFlat(size)
{
	return {
		size,
		"height": new Uint16Array((size + 1) ** 2),
		"seaLevel": 0,
		"textureNames": ["felt"],
		"tileData": { "index": new Uint16Array(size ** 2) },
		"entities": []
	};
}
