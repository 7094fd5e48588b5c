Engine.RegisterFixUp("more life", () =>
{
	say("fixing");
	for (const life of Engine.GetComponentsWithInterface(IID_Life))
		life.points *= 2;
	Engine.AddEntity("orc");
});
