#pragma once

#include "serialization/StateGraph.h"
#include "simulation/World.h"

namespace maniple
{

/// Holds the names of the fix-ups that a world has been through, or was born without need of.
constexpr std::string_view FixUpSection = "@FixUps";

/// How a save fits the mods of the world that it is loaded into, which may be of another version.
class Migrations
{
public:
	Migrations(World& target, const StateGraph& source);

	/// A name that the mods still have is never renamed, so an old name can be used again.
	std::string TemplateNow(const std::string& saved) const;
	std::string TypeNow(std::string_view saved) const;

	/// The name under which the save has a type.
	std::string_view SavedNameOf(const ComponentType& type) const;

	/// Logs what loading will drop, rename, migrate and fix.
	void Report() const;

	/// Each that the save has not been through, in order of registration. Returns whether there was one.
	bool RunFixUps() const;

private:
	using Renames = std::map<std::string, std::string>;

	void ReportType(std::string_view saved, std::uint32_t version, bool wasPacked) const;

	World& world;
	const StateGraph& graph;
	Renames templates;
	Renames types;
	std::vector<std::string> fixUps;
};

/// For `maniple types`.
/// Some script failed to load. Each type that the state has and the world lacks gets a stand-in, which only keeps it.
void AddDormantTypes(World& world, const StateGraph& saved);

void DescribeMigrationApi(Realm& realm, const ScriptValue& engine);

} // namespace maniple
