/** Adds the messages that its entity gets to the scene's notes. */
class Recorder
{
	OnOwnershipChanged(message) { system(IID_Scene).notes.push(message); }
	OnPositionChanged(message) { system(IID_Scene).notes.push(message); }
	OnMotionUpdate(message) { system(IID_Scene).notes.push(message); }
	OnDestroy() { system(IID_Scene).notes.push("destroy"); }
}
Engine.RegisterInterface("Recorder");
Engine.RegisterComponentType(IID_Recorder, "Recorder", Recorder);
