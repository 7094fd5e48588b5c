Engine.RegisterSystemComponentType(IID_Terrain, "Hills", class
{
	GetGroundLevel(x) { return x / 2; }
});
