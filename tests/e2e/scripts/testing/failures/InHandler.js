const world = StartWorld();
const ACT = () => {};

Engine.QueryInterface(1, IID_Main).act = ACT;
try
{
	world.Step();
}
catch
{
	// The test must fail although the error is caught.
}
