class Old
{
	n = 1;
}
Engine.RegisterSystemComponentType(IID_Old, "Old", Old);
