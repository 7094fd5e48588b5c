Engine.RegisterGlobal(
	"Secret",
	class Secret
	{
		// eslint-disable-next-line no-unused-private-class-members -- Having it is what stops the save.
		#pin = 1;
	}
);
