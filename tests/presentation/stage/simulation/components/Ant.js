Engine.RegisterPackedComponentType(IID_Ant, "Ant", {
	"fields": { "x": { "type": "int32" }, "z": { "type": "int32" }, "side": { "type": "uint8" } }
});

const ants = Engine.DeclareBulk({ "reads": { "entity": "entity" }, "writes": { "x": "Ant.x", "z": "Ant.z", "side": "Ant.side" } });

/** Lines up 400 packed entities in the first tick. Their places are in tenths of a metre. */
class Nest
{
	OnUpdate()
	{
		if (Engine.GetTick() !== 1)
			return;
		const first = Engine.AddEntities("ant", 400);
		ants.ForEach(({ entity, x, z, side }, count) =>
		{
			for (let i = 0; i < count; ++i)
			{
				const place = entity[i] - first;
				x[i] = 10 + 20 * (place % 20);
				z[i] = 10 + 20 * Math.floor(place / 20);
				side[i] = place % 20 < 10 ? 0 : 1;
			}
		});
	}
}
Engine.RegisterSystemComponentType(IID_Nest, "Nest", Nest);
