const water = Engine.QueryInterface(SYSTEM_ENTITY, IID_WaterManager);
for (const level of ["12.5", NaN, undefined, 1e9, true])
{
	water.SetWaterLevel(level);
	print(`${water.GetWaterLevel(0, 0)} `);
}
Engine.DestroyEntity(-1);
print(`${"a".localeCompare("B")} ${Engine.ReadJSONFile("simulation/data/name.json").name}`);
