/** Takes damage from collisions, and destroys its entity when none is left. */
class Health extends Component
{
	static Schema = `
		<element name="Max"><data type="positiveInteger"/></element>
		<optional><element name="GraceMs" a:help="How long after its birth it takes no damage"><data type="positiveInteger"/></element></optional>
		<optional><element name="ImmuneTo" a:help="A collision group"><text/></element></optional>
		<optional><element name="Remains" a:help="A template to leave behind"><text/></element></optional>
		<optional><element name="DeathSound"><text/></element></optional>`;

	/** Kept in place of the points left, so that a changed Max reaches the living. */
	wounds = 0;
	alive = true;
	shielded = false;

	OnCreate()
	{
		if (!this.template.GraceMs)
			return;
		this.SetShielded(true);
		Engine.QueryInterface(SYSTEM_ENTITY, IID_Timer).SetTimeout(this.entity, IID_Health, "SetShielded", +this.template.GraceMs, false);
	}

	/** @param {boolean} shielded */
	SetShielded(shielded)
	{
		this.shielded = shielded;
		Engine.QueryInterface(this.entity, IID_Sprite)?.SetBlinking(shielded);
	}

	/** @returns {boolean} */
	IsAlive()
	{
		return this.alive;
	}

	/** @param {{ other: number, group: string, damage: number }} message */
	OnCollided({ other, group, damage })
	{
		if (!this.alive || this.shielded || damage === 0 || group === this.template.ImmuneTo)
			return;
		this.wounds += damage;
		const max = +this.template.Max;
		if (this.wounds < max)
			Engine.PostMessage(this.entity, MT_HealthChanged, { "points": max - this.wounds, max });
		else
			this.Die(OwnerOf(other));
	}

	/** @param {number} killer - A player, or INVALID_PLAYER. */
	Die(killer)
	{
		this.alive = false;
		const { x, y } = this.Sibling(IID_Position).GetPosition2D();
		if (this.template.Remains)
			Spawn(this.template.Remains, x, y, OwnerOf(this.entity));
		PlaySound(this.template.DeathSound);
		Engine.PostMessage(this.entity, MT_Died, { "entity": this.entity, killer });
		Engine.DestroyEntity(this.entity);
	}
}
Engine.RegisterComponentType(IID_Health, "Health", Health);
