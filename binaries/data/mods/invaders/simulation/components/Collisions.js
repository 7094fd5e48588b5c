/**
 * @typedef {object} CollisionBox
 * @property {number} entity
 * @property {string} group
 * @property {string | undefined} hits
 * @property {number} x - Of its centre, as is the next.
 * @property {number} z
 * @property {number} width
 * @property {number} height
 * @property {number} damage
 */

/**
 * @param {CollisionBox} box
 * @returns {boolean}
 */
function isSolid(box)
{
	return Engine.QueryInterface(box.entity, IID_Health)?.IsAlive() ?? true;
}

/** Finds the colliders that touch, once everything has moved. */
class Collisions
{
	OnUpdate_Final()
	{
		/** @type {Map<string, { boxes: CollisionBox[], top: number, bottom: number }>} */
		const groups = new Map();
		const boxes = Engine.GetComponentsWithInterface(IID_Collider).map(collider => collider.GetBox()).filter(box => box !== undefined);
		for (const box of boxes)
		{
			const group = groups.get(box.group) ?? { "boxes": [], "top": Infinity, "bottom": -Infinity };
			if (group.boxes.push(box) === 1)
				groups.set(box.group, group);
			group.top = Math.min(group.top, box.z - box.height / 2);
			group.bottom = Math.max(group.bottom, box.z + box.height / 2);
		}
		// Each group keeps to a band of the screen, so most pairs of groups need no closer look.
		for (const [name, { "boxes": others, top, bottom }] of groups)
			for (const box of boxes)
				if (box.hits && box.z + box.height / 2 > top && box.z - box.height / 2 < bottom && box.hits.includes(name) &&
					box.hits.split(/\s+/).includes(name))
					others.forEach(other => this.Touch(box, other));
	}

	/**
	 * @param {CollisionBox} a
	 * @param {CollisionBox} b
	 */
	Touch(a, b)
	{
		const overlaps = 2 * Math.abs(a.z - b.z) < a.height + b.height && 2 * Math.abs(a.x - b.x) < a.width + b.width;
		if (!overlaps || a === b || !isSolid(a) || !isSolid(b))
			return;
		Engine.PostMessage(a.entity, MT_Collided, { "other": b.entity, "group": b.group, "damage": b.damage });
		Engine.PostMessage(b.entity, MT_Collided, { "other": a.entity, "group": a.group, "damage": a.damage });
	}
}
Engine.RegisterSystemComponentType(IID_Collisions, "Collisions", Collisions);
