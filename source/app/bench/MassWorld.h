#pragma once

#include "app/Application.h"
#include "components/Catalog.h"
#include "components/mass/Mass.h"

namespace maniple
{

/// A world of a mod in benchmarks/, with no entities so far, on this thread.
struct MassWorld
{
	static constexpr std::uint32_t Count = 1'000'000;

	/// `more` are packed types beyond the engine's.
	MassWorld(ScriptEngine& engine, const char* mod, const std::vector<const PackedLayout*>& more = {}) :
		natives(MakeCatalogWith(more)),
		match({engine, natives},
			FileSystem(MakeModFinder().Resolve({(DataFolder() / "benchmarks" / mod).string()})).Frozen(),
			json::object())
	{
	}

	static NativeCatalog MakeCatalogWith(const std::vector<const PackedLayout*>& more)
	{
		NativeCatalog catalog = MakeCatalog();
		catalog.packed.insert(catalog.packed.end(), more.begin(), more.end());
		return catalog;
	}

	/// Calls a method of its system component.
	void Call(std::string_view method) const
	{
		world.Enter([&] {
			world.GetComponentManager()
				.QueryScriptInterface(
					SystemEntity, world.GetComponentManager().GetRegistry().interfaces.Find("Rules").value())
				.CallMethod(method);
		});
	}

	const NativeCatalog natives;
	Match match;
	World& world = match.GetWorld();
};

/// Nanoseconds for each of `MassWorld::Count`.
template<class Action>
double TimeEach(const Action& action)
{
	const Stopwatch watch;
	action();
	return watch.Seconds() * 1e9 / MassWorld::Count;
}

} // namespace maniple
