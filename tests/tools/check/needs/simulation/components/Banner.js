class Banner
{
	static Needs = [IID_Ownership];
}
Engine.RegisterComponentType(IID_Banner, "Banner", Banner);
