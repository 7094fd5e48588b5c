function Old() {}
Old.prototype.shared = []; Old.prototype.own = [];
Old.prototype.Init = function()
{
	this.own = []; this.own.push(1);
	this.shared.push(1);
};
Engine.RegisterComponentType(IID_Old, "Old", Old);
Old.prototype.OnUpdate = function() {}; // !warning Engine.ReRegisterComponentType
