#include "components/Catalog.h"
#include "simulation/Natives.h"

namespace maniple
{

// The system components through which scripts have something shown or played. They write to the event log.

namespace
{

void EmitObject(Entity self, const char* type, const json::object& data)
{
	self.world.Emit({type, SerializeJson(data)});
}

json::object PlaceToJson(Vector3 place)
{
	return {{"x", place.x.ToDouble()}, {"y", place.y.ToDouble()}, {"z", place.z.ToDouble()}};
}

} // namespace

MANIPLE_INTERFACE(SoundManager,
	(ScriptReads, PlaySoundGroup, void(const std::string& name, EntityId entity), "Emits the event `soundGroup`."),
	(ScriptReads, PlaySoundGroupAtPosition, void(const std::string& name, Vector3 position),
		"Emits the event `soundGroup`, for a place."),
	(ScriptReads, PlaySoundGroupForPlayer, void(const std::string& name, PlayerId player),
		"Emits the event `soundGroup`, for one player."));

struct SoundManager
{
	static constexpr bool IsSystem = true;

	static void PlaySoundGroup(const std::string& name, EntityId entity, Entity self)
	{
		EmitObject(self, "soundGroup", {{"name", name}, {"entity", entity}});
	}
	static void PlaySoundGroupAtPosition(const std::string& name, Vector3 place, Entity self)
	{
		EmitObject(self, "soundGroup", {{"name", name}, {"position", PlaceToJson(place)}});
	}
	static void PlaySoundGroupForPlayer(const std::string& name, PlayerId player, Entity self)
	{
		EmitObject(self, "soundGroup", {{"name", name}, {"player", player}});
	}
};
MANIPLE_COMPONENT(SoundManager, ISoundManager, Saved());

MANIPLE_INTERFACE(ProjectileManager,
	(ScriptWrites, LaunchProjectileAtPoint,
		std::uint32_t(Vector3 from, Vector3 to, Fixed speed, Fixed gravity, std::optional<std::string> actor),
		"Emits the event `projectile`, and gives its id. Scripts work out the hit."),
	(Script, RemoveProjectile, void(std::uint32_t id), "Emits the event `projectileRemoved`."));

/// Scripts work out what a projectile hits; this only lets it be drawn.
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
			{{"id", ++lastId}, {"from", PlaceToJson(from)}, {"to", PlaceToJson(to)}, {"seconds", seconds.ToDouble()},
				{"gravity", gravity.ToDouble()}, {"actor", actor.value_or("")}});
		return lastId;
	}

	static void RemoveProjectile(std::uint32_t id, Entity self) { EmitObject(self, "projectileRemoved", {{"id", id}}); }
};
MANIPLE_COMPONENT(ProjectileManager, IProjectileManager, Saved(lastId));

MANIPLE_INTERFACE(CinemaManager,
	(Script, AddCinemaPathToQueue, void(const std::string& name),
		"Each path takes one tick, and emits the event `cinemaPath`."),
	(Script, Play, void(), "Starts on the queue."), (Script, Stop, void(), "Stops, and keeps the queue."),
	(Script, IsPlaying, bool(), "Until the queue is empty."));

/// There is no camera to fly, so each path takes one tick.
struct CinemaManager
{
	static constexpr bool IsSystem = true;

	std::vector<std::string> queue;
	bool isPlaying = false;

	bool IsBlank() const { return queue.empty() && !isPlaying; }
	void AddCinemaPathToQueue(const std::string& name) { queue.push_back(name); }
	void Play() { isPlaying = true; }
	void Stop() { isPlaying = false; }
	bool IsPlaying() const { return isPlaying; }

	void On(const Update_Final&, Entity self)
	{
		if (isPlaying && !queue.empty())
		{
			const CinemaPathEnded ended{queue.front()};
			queue.erase(queue.begin());
			EmitObject(self, "cinemaPath", {{"name", ended.name}});
			self.world.GetComponentManager().BroadcastMessage(ended);
		}
		if (isPlaying && !(isPlaying = !queue.empty()))
			self.world.GetComponentManager().BroadcastMessage(CinemaQueueEnded{});
	}
};
MANIPLE_COMPONENT(CinemaManager, ICinemaManager, Saved(queue, isPlaying));

std::vector<NativeType> DescribeAnnouncers()
{
	return {
		DescribeComponent<SoundManager>(), DescribeComponent<ProjectileManager>(), DescribeComponent<CinemaManager>()};
}

} // namespace maniple
