const $ = Engine.ReadJSONFile("simulation/data/table.json");

function $Step()
{
	return ++$.rows[0].n;
}
