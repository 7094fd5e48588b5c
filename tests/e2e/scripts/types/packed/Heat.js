/* exported cool */

Engine.RegisterInterface("Heat");
Engine.RegisterPackedComponentType(IID_Heat, "Heat", { "settings": { "Loss": {} }, "fields": { "degrees": "int16" } });
function cool()
{
	const heat = Engine.QueryInterface(1, IID_Heat);
	if (heat)
		heat.degrees -= heat.Loss;
	if (heat)
		heat.dergees = 1;
	if (heat)
		heat.Loss = 1;
}
