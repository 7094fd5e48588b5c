Engine.RegisterInterface("Spy");
Engine.RegisterSystemComponentType(
	IID_Spy,
	"Spy",
	class
	{
		OnUpdate()
		{
			print(`spacing ${Engine.GetComponentsWithInterface(IID_MassMotion).filter(motion => motion.Speed == 7).length > 0}\n`);
		}
	}
);
