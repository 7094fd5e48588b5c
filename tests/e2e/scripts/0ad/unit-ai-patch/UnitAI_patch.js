const old = UnitAI.prototype.OnMotionUpdate;
UnitAI.prototype.OnMotionUpdate = function(message)
{
	print("patched\n");
	old.call(this, message);
};
