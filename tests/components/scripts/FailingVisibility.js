// It fails in the method that the scene's argument names.
Engine.RegisterComponentType(IID_Visibility, "FailingVisibility", class
{
	GetRetainInFog()
	{
		if (InitAttributes.argument === "GetRetainInFog")
			throw new Error("no fog");
		return false;
	}

	GetVisibility() { throw new Error("no eyes"); }
});
