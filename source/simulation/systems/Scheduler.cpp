#include "simulation/systems/Scheduler.h"

#include "core/Text.h"
#include "simulation/runtime/WorldWatcher.h"

namespace maniple
{

namespace
{

/// A system that takes less time than this is done sooner than another thread is woken for it.
constexpr std::chrono::microseconds WorthAThread{40};

/// Sets this thread's task for its lifetime. A thread that waits may run another task meanwhile.
class TaskScope
{
public:
	explicit TaskScope(SystemTask task) : outer(std::exchange(CurrentTask, task)) {}
	TaskScope(const TaskScope&) = delete;
	TaskScope& operator=(const TaskScope&) = delete;
	~TaskScope() { CurrentTask = outer; }

private:
	SystemTask outer;
};

bool MustWait(const System& later, const System& earlier)
{
	return std::ranges::find(later.after, earlier.name) != later.after.end() ||
		std::ranges::any_of(later.needs, [&](const System::Need& mine) {
			return std::ranges::any_of(earlier.needs,
				[&](const System::Need& theirs) { return mine.key == theirs.key && (mine.writes || theirs.writes); });
		});
}

void RunEach(TaskPool* tasks, std::size_t count, const std::function<void(std::size_t)>& body)
{
	if (tasks)
		return tasks->ForEach(count, body);
	for (std::size_t index = 0; index < count; ++index)
		body(index);
}

void Gather(std::vector<std::vector<Deferred>>& parts, std::vector<Deferred>& all)
{
	for (std::vector<Deferred>& part : parts)
		all.insert(all.end(), std::make_move_iterator(part.begin()), std::make_move_iterator(part.end()));
}

std::string ListNeeds(const System& system, bool writes)
{
	std::vector<std::string> names;
	for (const System::Need& need : system.needs)
		if (need.writes == writes)
			names.emplace_back(need.name);
	return names.empty() ? "nothing" : Join(names, ", ");
}

} // namespace

void RefuseSystem(std::string_view what)
{
	throw FatalError("the system {} must not {}", CurrentTask.system->name, what);
}

void CheckAccess(const System::Need& use)
{
	if (std::ranges::none_of(CurrentTask.system->needs,
			[&](const System::Need& need) { return need.key == use.key && (need.writes || !use.writes); }))
		RefuseSystem(
			fmt::format("{} {}, which its parameters do not declare", use.writes ? "write" : "read", use.name));
}

void SplitTask(TaskPool* tasks, std::size_t count, const std::function<void(std::size_t)>& body)
{
	if (!tasks || tasks->GetThreads() == 1 || count <= 1)
		return RunEach(tasks, count, body);
	const SystemTask whole = CurrentTask;
	std::vector<std::vector<Deferred>> parts(count);
	tasks->ForEach(count, [&](std::size_t index) {
		const TaskScope scope({whole.system, &parts[index]});
		body(index);
	});
	Gather(parts, *whole.deferred);
}

Scheduler::Scheduler(
	World& owner, const WorldSetup& chosen, const WorldState& worldState, const EntityStore& store, CallGuard& calls) :
	world(owner),
	setup(chosen), state(worldState), entities(store), guard(calls)
{
	for (const std::shared_ptr<const System>& system : setup.natives.systems)
		Place(*system);
}

void Scheduler::Place(const System& system)
{
	std::vector<Wave>& waves = stages.at(static_cast<std::size_t>(system.stage));
	std::size_t first = 0;
	std::vector<std::string> awaited = system.after;
	for (std::size_t i = 0; i < waves.size(); ++i)
		for (const System* earlier : waves[i].systems)
		{
			first = waves[i].syncs || MustWait(system, *earlier) ? i + 1 : first;
			std::erase(awaited, earlier->name);
		}
	if (!awaited.empty())
		throw Error("the system {} waits for {}, which does not come before it in its stage", system.name, awaited[0]);
	// A sync point covers all that came before it.
	first = system.syncs && !waves.empty() ? std::max(first, waves.size() - 1) : first;
	waves.resize(std::max(waves.size(), first + 1));
	waves[first].systems.push_back(&system);
	waves[first].syncs = waves[first].syncs || system.syncs;
}

void Scheduler::Run(TickStage stage)
{
	std::vector<Wave>& waves = stages.at(static_cast<std::size_t>(stage));
	std::vector<Deferred> deferred;
	for (Wave& wave : waves)
	{
		RunWave(wave, deferred);
		if (!wave.syncs && &wave != &waves.back())
			continue;
		if (!std::ranges::is_sorted(deferred, {}, &Deferred::entity))
			std::ranges::stable_sort(deferred, {}, &Deferred::entity);
		for (const Deferred& each : deferred)
			guard.Run(each.entity, [&] { each.action({world, each.entity}); });
		// Promise jobs run here, so that the later systems of the last stage still see what they change.
		if (stage == TickStage::Settle && !deferred.empty() && !state.isLoading)
			guard.RunJobs();
		deferred.clear();
	}
}

void Scheduler::RunWave(Wave& wave, std::vector<Deferred>& deferred)
{
	// Waking a thread costs more than all the work of a small world.
	constexpr std::size_t FewEntities = 500;
	std::vector<std::vector<Deferred>> parts(wave.systems.size());
	std::vector<SystemRun> runs(parts.size());
	RunEach(wave.usesThreads && entities.Count() > FewEntities ? setup.tasks : nullptr, parts.size(),
		[&](std::size_t index) {
			const TaskScope scope({wave.systems[index], &parts[index]});
			const auto start = std::chrono::steady_clock::now();
			wave.systems[index]->run(world);
			runs[index] = {wave.systems[index], start, std::chrono::steady_clock::now()};
		});
	wave.usesThreads =
		std::ranges::count_if(runs, [](const SystemRun& run) { return run.end - run.start > WorthAThread; }) > 1;
	Gather(parts, deferred);
	if (setup.profile)
		for (const auto& [system, start, end] : runs)
			setup.profile->Add(SystemPrefix + system->name, std::chrono::duration<double>(end - start).count());
	if (setup.watcher)
		setup.watcher->AfterWave(runs);
}

std::string Scheduler::Describe() const
{
	constexpr std::array Names{"sense", "formations", "motion", "settle"};
	std::string text;
	for (std::size_t stage = 0; stage < stages.size(); ++stage)
		for (std::size_t i = 0; i < stages[stage].size(); ++i)
		{
			const Wave& wave = stages[stage][i];
			for (const System* system : wave.systems)
				text += fmt::format("{} {}: {} writes {}; reads {}\n", Names.at(stage), i + 1, system->name,
					ListNeeds(*system, true), ListNeeds(*system, false));
			if (wave.syncs || i + 1 == stages[stage].size())
				text += fmt::format("{}: sync point\n", Names.at(stage));
		}
	return text;
}

} // namespace maniple
