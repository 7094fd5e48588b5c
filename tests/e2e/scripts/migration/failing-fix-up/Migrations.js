Engine.RegisterFixUp("bad", () =>
{
	missing();
});
