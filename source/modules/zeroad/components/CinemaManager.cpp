#include "components/audiovisual/EventJson.h"
#include "modules/zeroad/components/Components.h"

namespace maniple
{

MANIPLE_INTERFACE(CinemaManager,
	(Script, AddCinemaPathToQueue, void(const std::string& name),
		"Each path takes one tick, and emits the event `cinemaPath`."),
	(Script, AddPath, void(), "Does nothing here: a path is known by its name alone."),
	(Script, DeletePath, void(), "Does nothing here."), (Script, Play, void(), "Starts on the queue."),
	(Script, Stop, void(), "Stops, and keeps the queue."), (Script, IsPlaying, bool(), "Until the queue is empty."));

/// Plays a map's queue of camera paths. The simulation has no camera, so each path takes one tick.
struct CinemaManager
{
	static constexpr bool IsSystem = true;

	std::vector<std::string> queue;
	bool isPlaying = false;

	bool IsBlank() const { return queue.empty() && !isPlaying; }
	void AddCinemaPathToQueue(const std::string& name) { queue.push_back(name); }
	static void AddPath() {}
	static void DeletePath() {}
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

void RegisterCinemaManager(GameNatives& natives)
{
	natives.AddReplaceableComponent<CinemaManager>();
}

} // namespace maniple
