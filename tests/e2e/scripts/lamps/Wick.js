function Burn(oil)
{
	const left = oil - 1;
	return left;
}
Engine.RegisterGlobal("Burn", Burn);
