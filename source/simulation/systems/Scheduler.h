#pragma once

#include "simulation/entities/EntityStore.h"

namespace maniple
{

/// Starts the name of each system's section in a profile.
constexpr const char* SystemPrefix = "system ";

/// Something that a system wants done to the world, at the next sync point.
struct Deferred
{
	EntityId entity = InvalidEntity;
	std::function<void(Entity)> action;
};

/// What the system on this thread may touch, and where it leaves deferred work.
struct SystemTask
{
	const System* system = nullptr;
	std::vector<Deferred>* deferred = nullptr;
};

inline thread_local constinit SystemTask CurrentTask;

/// Throws if the running system has not declared this use of a type.
void CheckAccess(const System::Need& use);
[[noreturn]] void RefuseSystem(std::string_view what);

inline void RefuseInSystem(std::string_view what)
{
	if (CurrentTask.system) [[unlikely]]
		RefuseSystem(what);
}

/// For a system: calls `body` for each index, on any threads. What the calls defer is kept in the order of the indices.
void SplitTask(TaskPool* tasks, std::size_t count, const std::function<void(std::size_t)>& body);

/// Runs a world's systems: side by side where their needs allow, with the same result at any thread count.
class Scheduler
{
public:
	/// Throws if a system waits for one that does not come before it.
	/// `owner` is only passed on, to the systems.
	Scheduler(World& owner, const WorldSetup& chosen, const WorldState& worldState, const EntityStore& store,
		CallGuard& calls);

	void Run(TickStage stage);

	/// A line for each system and sync point. Systems with the same stage and number run side by side.
	std::string Describe() const;

private:
	struct Wave
	{
		std::vector<const System*> systems;
		bool syncs = false;
		bool usesThreads = true; ///< Whether its systems run side by side. That has no effect on the result.
	};

	void Place(const System& system);
	void RunWave(Wave& wave, std::vector<Deferred>& deferred);

	World& world;
	const WorldSetup& setup;
	const WorldState& state;
	const EntityStore& entities;
	CallGuard& guard;
	std::array<std::vector<Wave>, 4> stages;
};

} // namespace maniple
