// A map's script that keeps all kinds of function in a component, and gives that component another handler.

function describeThis()
{
	return typeof this;
}

class Unregistered
{
	total = 0;

	add(amount)
	{
		this.total += amount;
	}
}

Counter.prototype.OnUpdate_Final = function()
{
	if (!this.next)
	{
		let calls = 0;
		this.next = () => `${++calls} ${describeThis()}`;
		this.again = this.next;
		this.named = describeThis;
		this.sum = new Unregistered();
		this.bound = this.sum.add.bind(this.sum, 10);
	}
	this.bound();
	this.said = `${this.next()} ${this.sum.total} ${this.again === this.next} ${this.named === describeThis}`;
};
Engine.ReRegisterComponentType(IID_Counter, "Counter", Counter);
