#pragma once

#include "simulation/World.h"

namespace maniple
{

/// The global `World` of a realm outside the simulation. It hands out copies, so that realm cannot change the world.
class WorldView
{
public:
	explicit WorldView(Realm& viewer);
	WorldView(const WorldView&) = delete;
	WorldView& operator=(const WorldView&) = delete;

	/// Runs the viewer's scripts with a world to look at. `share` is how far through the last tick positions are, 0
	/// to 1.
	void Look(World& seen, double share, const std::function<void()>& action);

private:
	World& Require() const;
	ScriptValue Ask(const Arguments& arguments);

	/// 0, with one warning, for an unknown name: a replay can show a world from before that interface was written.
	InterfaceId FindInterface(const std::string& name);

	std::vector<ScriptValue> Read(const std::vector<EntityId>& entities, InterfaceId interface);
	ScriptValue ReadPosition(EntityId entity) const;
	ScriptValue ReadParams(const CompiledTemplate& compiled, InterfaceId interface);

	Realm& realm;
	World* world = nullptr;
	double progress = 1;
	std::set<std::string> unknownInterfaces;
	std::shared_ptr<GameData> rules; ///< Keeps the keys of `params` alive.
	std::map<const ParamNode*, ScriptValue> params;
};

/// A JSON array of `{"type", "data"}`.
std::string EventsToJson(std::span<const Event> events);

} // namespace maniple
