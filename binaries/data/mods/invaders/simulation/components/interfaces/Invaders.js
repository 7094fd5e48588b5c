for (const name of [
	"Collider", "Collisions", "Director", "Health", "InputActions", "Lifetime", "Marcher", "Movement", "Schedule", "Scheduler",
	"Score", "ScreenBounds", "Sprite", "Swarm", "Weapon"
])
	Engine.RegisterInterface(name);

// Posted to both entities, with { other, group, damage }: the other one, its group and what it deals.
Engine.RegisterMessageType("Collided");

// Posted with { points, max }.
Engine.RegisterMessageType("HealthChanged");

// Posted with { entity, killer }, which is a player or INVALID_PLAYER, before the entity is destroyed.
Engine.RegisterMessageType("Died");
