class Sum
{
	n = 0;
}
Engine.RegisterInterface("Sum");
Engine.RegisterSystemComponentType(IID_Sum, "Sum", Sum);

Engine.RegisterGlobal("ProcessCommand", (player, { n }) =>
{
	Engine.QueryInterface(SYSTEM_ENTITY, IID_Sum).n += n;
});
