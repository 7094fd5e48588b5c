/** Half the hero's width, in tiles. */
const RADIUS = 0.3;

/** @type {(x: number, z: number) => string | undefined} The class that Tiled gives the tile there. */
const thingAt = (x, z) => Engine.GetTileInfo(Engine.GetTile("Things", x, z))?.class;

/** Walks where it is steered, and acts on the tiles that it meets. A position is in tiles. */
class Hero extends Component
{
	static Schema = `<element name="Speed" a:help="Tiles a second"><ref name="positiveDecimal"/></element>`;

	heading = { "x": 0, "z": 0 };
	facesLeft = false;

	/**
	 * Only the direction counts; 0 and 0 is a stop.
	 * @param {number} x
	 * @param {number} z
	 */
	Steer(x, z)
	{
		const length = Math.hypot(x, z) || 1;
		this.heading = { "x": x / length, "z": z / length };
		this.facesLeft = x === 0 ? this.facesLeft : x < 0;
	}

	/** @param {UpdateMessage} message */
	OnUpdate({ turnLength })
	{
		const position = this.Sibling(IID_Position);
		let { x, "y": z } = position.GetPosition2D();
		const step = this.template.Speed * turnLength;
		// One axis at a time, so that it slides along a wall.
		if (this.TryToEnter(x + this.heading.x * step, z))
			x += this.heading.x * step;
		if (this.TryToEnter(x, z + this.heading.z * step))
			z += this.heading.z * step;
		position.MoveTo(x, z);
		this.StepOn(x, z);
	}

	/**
	 * @param {number} x
	 * @param {number} z
	 * @returns {boolean} Whether it fits there, once it has unlocked what it can.
	 */
	TryToEnter(x, z)
	{
		const quest = Engine.QueryInterface(SYSTEM_ENTITY, IID_Quest);
		for (const cornerX of [x - RADIUS, x + RADIUS])
			for (const cornerZ of [z - RADIUS, z + RADIUS])
			{
				if (thingAt(cornerX, cornerZ) === "door" && quest.UseKey())
					Engine.SetTile("Things", cornerX, cornerZ, Engine.FindTile("doorway"));
				if (IsSolid(cornerX, cornerZ))
					return false;
			}
		return true;
	}

	/**
	 * @param {number} x
	 * @param {number} z
	 */
	StepOn(x, z)
	{
		const quest = Engine.QueryInterface(SYSTEM_ENTITY, IID_Quest);
		const thing = thingAt(x, z);
		if (thing === "stairs")
			quest.GoToNextLevel();
		else if (thing === "spikes")
			quest.Fall();
		else if (thing === "flag")
		{
			Engine.SetTile("Things", x, z, Engine.FindTile("raised flag"));
			Engine.SaveGame("checkpoint");
		}
	}
}
Engine.RegisterComponentType(IID_Hero, "Hero", Hero);
