// These take the names of the native types Vision and Sight.
Engine.RegisterComponentType(IID_Vision, "Vision", class
{
	IsScripted() { return true; }
});
Engine.RegisterInterface("Sight");
Engine.RegisterComponentType(IID_Sight, "Sight", class {});
