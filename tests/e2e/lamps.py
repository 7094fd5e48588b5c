"""A small mod for the tests of the tools. They name its lines."""

from harness import COMPONENTS, template

LAMP = COMPONENTS + "Lamp.js"
KEEPER = COMPONENTS + "Keeper.js"
HELPER = "simulation/helpers/Wick.js"

LAMPS = {
    COMPONENTS + "interfaces/Lamps.js": 'Engine.RegisterInterface("Lamp"); Engine.RegisterInterface("Keeper"); Engine.RegisterMessageType("Dim");',
    HELPER: """function Burn(oil)
{
	const left = oil - 1;
	return left;
}
Engine.RegisterGlobal("Burn", Burn);
""",
    LAMP: """const LOW = 8;
class Lamp
{
	oil = 10;
	log = { "fills": [], "by": new Map() };

	OnUpdate()
	{
		// Each tick burns one.
		const before = this.oil;
		this.oil = Burn(before);
		if (this.oil === LOW)
			Engine.PostMessage(SYSTEM_ENTITY, MT_Dim, { "lamp": this.entity });
	}

	Fill(amount, player)
	{
		this.oil += amount;
		this.log.fills.push(amount);
		this.log.by.set(player, amount);
	}

	Unused()
	{
		return [1].map(each => each);
	}
}
Engine.RegisterComponentType(IID_Lamp, "Lamp", Lamp);
""",
    KEEPER: """class Keeper
{
	dims = 0;

	OnTurnStart()
	{
		if (Engine.GetTick() === 1)
			for (const x of [1, 2, 3])
				Engine.QueryInterface(Engine.AddEntity("lamp"), IID_Position).JumpTo(x, 7);
	}

	OnDim({ lamp })
	{
		++this.dims;
		Engine.EmitEvent("dim", { lamp });
		print(`lamp ${lamp} is dim\\n`);
	}
}
Engine.RegisterSystemComponentType(IID_Keeper, "Keeper", Keeper);
""",
    "simulation/helpers/Orders.js": """Engine.RegisterGlobal("ProcessCommand", (player, { lamp, amount }) =>
	Engine.QueryInterface(lamp, IID_Lamp).Fill(amount, player));
""",
    **template("lamp", "<Lamp/><Ownership/><Position><Altitude>0</Altitude><Anchor>upright</Anchor><Floating>false</Floating>"
               "<FloatDepth>0</FloatDepth><TurnRate>6</TurnRate></Position>"),
}
