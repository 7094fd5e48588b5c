class Keeper
{
	static made = 0; static pick = () => 1;
	#secret = 1; // !error is private, and cannot be saved
	later = () => 1; // !error Keeper.later is a function
	Init() { ++this.constructor.made; }
	Watch() { this.weak = new WeakMap(); } // !warning is a WeakMap
}
Engine.RegisterComponentType(IID_Keeper, "Keeper", Keeper);
