#pragma once

#include "simulation/state/SavedState.h"

namespace maniple
{

/// Holds the names of the fix-ups that a world has been through, or did not need because it began with them.
constexpr std::string_view FixUpSection = "@FixUps";

/// How a save fits the mods of the world that it is loaded into, which may be of another version.
class Migrations : StateContext
{
public:
	Migrations(const StateContext& parts, const StateGraph& source);

	/// A name that the mods still have is never renamed, so an old name can be used again.
	std::string TemplateNow(const std::string& saved) const;
	std::string TypeNow(std::string_view saved) const;

	/// The name under which the save has a type.
	std::string_view SavedNameOf(const ComponentType& type) const;

	/// Logs what loading will drop, rename, migrate and fix.
	void Report() const;

	/// Runs each fix-up that the save has not been through, in order of registration. Returns whether there was one.
	bool RunFixUps() const;

private:
	using Renames = std::map<std::string, std::string>;

	void ReportType(std::string_view saved, std::uint32_t version, bool wasPacked) const;

	const StateGraph& graph;
	Renames templates;
	Renames types;
	std::vector<std::string> fixUps;
};

/// For when some script failed to load. Each type that the save has and the registry lacks gets a stand-in, which only
/// keeps its state.
void AddDormantTypes(const StateContext& parts, const StateGraph& saved);

} // namespace maniple
