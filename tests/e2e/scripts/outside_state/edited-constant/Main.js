const SPEED = 1;

const rules = { "turn": 0, "speed": SPEED };
const Gait = { "Run": { "speed": SPEED } };

class Main
{
	Init()
	{
		this.gait = Gait.Run;
	}

	OnUpdate()
	{
		say(++rules.turn, rules.speed, this.gait.speed);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
