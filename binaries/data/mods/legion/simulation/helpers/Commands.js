/**
 * Orders go to the sender's own regiments alone. What is not understood is ignored.
 * @param {number} player
 * @param {{ type?: string, regiments?: unknown, x?: number, z?: number } | null} command
 */
function ProcessCommand(player, command)
{
	const listed = Array.isArray(command?.regiments) ? command?.regiments ?? [] : [];
	const regiments = [...new Set(/** @type {unknown[]} */ (listed))]
		.flatMap(entity => typeof entity === "number" && Engine.QueryInterface(entity, IID_Regiment) || [])
		.filter(regiment => regiment.player === player);
	const { type, x = NaN, z = NaN } = command ?? {};
	if (type === "hold")
		regiments.forEach(regiment => regiment.March(regiment.x, regiment.z));
	else if (type === "advance")
		regiments.forEach(regiment => regiment.Advance());
	else if (type === "march" && Number.isFinite(x) && Number.isFinite(z))
	{
		// They keep their places beside each other.
		const mean = (/** @type {"x" | "z"} */ axis) => regiments.reduce((sum, regiment) => sum + regiment[axis], 0) / regiments.length;
		const shift = { "x": x - mean("x"), "z": z - mean("z") };
		regiments.forEach(regiment => regiment.March(regiment.x + shift.x, regiment.z + shift.z));
	}
}
Engine.RegisterGlobal("ProcessCommand", ProcessCommand);
