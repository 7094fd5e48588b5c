/** Goes up and down between two walls, and fells the hero that it touches. */
class Slime extends Component
{
	/** Tiles a second. Below 0 is up. */
	speed = 0;

	Init()
	{
		// Each slime of a map can have its own: it is a custom property of the object, or else of its tile.
		this.speed = Engine.GetMapObject(this.entity)?.properties.speed ?? 2;
	}

	/** @param {UpdateMessage} message */
	OnUpdate({ turnLength })
	{
		const position = this.Sibling(IID_Position);
		const { x, "y": z } = position.GetPosition2D();
		if (IsSolid(x, z + Math.sign(this.speed) * 0.5))
			this.speed = -this.speed;
		position.MoveTo(x, z + this.speed * turnLength);
		const quest = Engine.QueryInterface(SYSTEM_ENTITY, IID_Quest);
		if (quest.IsTouched(this.entity))
			quest.Fall();
	}
}
Engine.RegisterComponentType(IID_Slime, "Slime", Slime);
