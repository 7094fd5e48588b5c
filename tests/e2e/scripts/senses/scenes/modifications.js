Object.assign(Main.prototype, {
	End()
	{
		const unit = add("walker", 50, 50),
			read = () => [get(unit, IID_UnitMotion).GetWalkSpeed(), get(unit, IID_Vision).GetRange()],
			first = read();
		system(IID_ValueModificationManager).factor = 3;
		Engine.PostMessage(unit, MT_ValueModification, { "entities": [unit], "component": "Vision", "valueNames": ["Vision/Range"] });
		return [first, read(), system(IID_RangeManager).GetLosVisibilityPosition(108, 50, 1)];
	}
});
