#pragma once

#include "game/view/WorldApi.h"

namespace maniple
{

/// The global `World` of a realm outside the simulation. It hands out copies, so that realm cannot change the world.
class WorldView
{
public:
	explicit WorldView(Realm& viewer);
	WorldView(const WorldView&) = delete;
	WorldView& operator=(const WorldView&) = delete;

	/// Runs `action`, during which the realm's `World` reads `world`. `progress` is how far through the last tick
	/// positions should be, from 0 to 1.
	void WithWorld(World& world, double progress, const std::function<void()>& action);

private:
	ScriptValue Ask(const Arguments& arguments);

	/// Returns 0 for an unknown name, and warns once. That is no error, because a replay can show a world from before
	/// that interface was written.
	InterfaceId FindInterface(const std::string& name);

	std::vector<ScriptValue> Read(const std::vector<EntityId>& entities, InterfaceId interface);
	ScriptValue ReadPosition(EntityId entity) const;
	ScriptValue ReadParams(const CompiledTemplate& compiled, InterfaceId interface);

	Realm& realm;
	ViewedWorld viewed;
	std::set<std::string> unknownInterfaces;
	std::shared_ptr<GameData> gameData; ///< Keeps the keys of `params` alive.
	std::map<const ParamNode*, ScriptValue> params; ///< The templates' components that have been converted so far.
};

/// A JSON array of `{"type", "data"}`.
std::string EventsToJson(std::span<const Event> events);

} // namespace maniple
