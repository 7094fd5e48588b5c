class Main
{
	Run({ a, b: [c = a], ...rest })
	{
		Math.random(); new Date(5); c; rest; arguments; InitAttributes;
		new Date(); // !warning always the start of 1970
		"a".localeCompare("b"); // !error the machine's language
		setTimeout(() => 1); // !error use Engine.GetTick() or the Timer
		performance.now(); // !error no clock
		new WeakRef(this); // !error when garbage is collected
		console.log(1); // !error use print
		IID_Positon; // !error did you mean IID_Position?
		MT_Boom; // !error add Engine.RegisterMessageType("Boom")
		Hidden(); // !error private to simulation/helpers/Secret.js
		fromSomeMap(); // !warning fromSomeMap is not defined
		if (typeof Optional === "function") Optional();
		for (var i of []) { } label: try { if (i) break label; }
		catch (e) { e; i; }
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
