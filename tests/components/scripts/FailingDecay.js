Engine.RegisterSystemComponentType(IID_TerritoryDecayManager, "FailingDecay", class
{
	SetBlinkingEntities() { throw new Error("no blink"); }
});
