/**
 * @param {number} x
 * @param {number} z
 * @returns {boolean} Whether there is no ground there, or a tile with the property `solid`.
 */
function IsSolid(x, z)
{
	return Engine.GetTile("Ground", x, z) === 0 || ["Ground", "Things"].some(layer => Engine.GetTileProperty(layer, x, z, "solid"));
}
Engine.RegisterGlobal("IsSolid", IsSolid);
