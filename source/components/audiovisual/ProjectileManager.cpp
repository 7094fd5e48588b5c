#include "components/audiovisual/EventJson.h"
#include "simulation/GameNatives.h"

namespace maniple
{

MANIPLE_INTERFACE(ProjectileManager,
	(ScriptWrites, LaunchProjectileAtPoint,
		std::uint32_t(Vector3 from, Vector3 to, Fixed speed, Fixed gravity, std::optional<std::string> actor),
		"Emits the event `projectile`, and gives its id. Scripts work out the hit."),
	(Script, RemoveProjectile, void(std::uint32_t id), "Emits the event `projectileRemoved`."));

/// Emits the events from which the view draws projectiles. Scripts work out what they hit.
struct ProjectileManager
{
	static constexpr bool IsSystem = true;

	std::uint32_t lastId = 0;

	bool IsBlank() const { return lastId == 0; }

	std::uint32_t LaunchProjectileAtPoint(
		Vector3 from, Vector3 to, Fixed speed, Fixed gravity, const std::optional<std::string>& actor, Entity self)
	{
		const Fixed seconds = Vector2{to.x - from.x, to.z - from.z}.Length() / speed;
		EmitObject(self, "projectile",
			{{"id", ++lastId}, {"from", PositionToJson(from)}, {"to", PositionToJson(to)},
				{"seconds", seconds.ToDouble()}, {"gravity", gravity.ToDouble()}, {"actor", actor.value_or("")}});
		return lastId;
	}

	static void RemoveProjectile(std::uint32_t id, Entity self) { EmitObject(self, "projectileRemoved", {{"id", id}}); }
};
MANIPLE_COMPONENT(ProjectileManager, IProjectileManager, Saved(lastId));

void RegisterProjectileManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<ProjectileManager>();
}

} // namespace maniple
