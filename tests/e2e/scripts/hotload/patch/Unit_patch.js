const old = Unit.prototype.OnUpdate;
Unit.prototype.OnUpdate = function()
{
	print("+");
	old.call(this);
};
