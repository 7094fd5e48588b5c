let $;

function $Step()
{
	return ++($ ??= Engine.ReadJSONFile("simulation/data/table.json")).rows[0].n;
}
