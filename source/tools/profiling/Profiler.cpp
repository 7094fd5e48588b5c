#include "tools/profiling/Profiler.h"

namespace maniple
{

Profiler::Profiler(bool withCalls, TraceFile* output) : timesCalls(withCalls), trace(output) {}

void Profiler::Opened(World& world)
{
	world.GetComponentManager().SetObserver(this);
	for (const auto& [name, id] : world.GetComponentManager().GetRegistry().messages.GetDefined())
		messageNames.emplace(name);
	for (const ComponentType& type : world.GetComponentManager().GetRegistry().GetTypes())
	{
		if (!type.native && !type.packed && !type.dormant)
			for (const auto& [method, start] : LocateMethods(world, type))
				sources[fmt::format("{}.{}", type.name, method)] = start.Shown().ToString();
		if (timesCalls)
			ObserveMethods(world, type, *this);
	}
	Realm& realm = world.GetRealm();
	const ScriptValue engine = realm.Global().Get("Engine");
	// Profiling must not change behaviour. Without it these functions accept anything, so here too no argument may
	// throw or run a script's code.
	DefineFunction(realm, engine, "ProfileStart", [this](const ScriptValue& name) {
		if (!stack.empty())
			Open(FindRow(marks, name.IsString() ? name.ToText() : name.Describe()), Kind::Mark, InvalidEntity);
	});
	DefineFunction(realm, engine, "ProfileStop", [this] { Close(Kind::Mark); });
}

void Profiler::TimeTick(std::uint32_t tick, const std::function<void()>& step)
{
	const auto end = [&] {
		while (!stack.empty())
			Pop(SinceStart());
		if (trace)
			trace->Flush(tick);
	};
	Open(FindRow(phases, "tick"), Kind::Section, InvalidEntity);
	try
	{
		step();
	}
	catch (const Error&)
	{
		end();
		throw;
	}
	end();
}

void Profiler::BeginSection(std::string_view name)
{
	if (!stack.empty())
		Open(FindRow(phases, name), Kind::Section, InvalidEntity);
}

void Profiler::AfterWave(std::span<const SystemRun> runs)
{
	if (stack.empty() || runs.empty())
		return;
	// Systems that ran at the same time get lanes of their own.
	std::vector<SystemRun> ordered(runs.begin(), runs.end());
	std::ranges::sort(ordered, {}, &SystemRun::start);
	std::vector<std::int64_t> laneEnds;
	for (const SystemRun& run : ordered)
	{
		const Site site = FindRow(systems, run.system->name);
		const std::int64_t start = SinceStart(run.start);
		const std::int64_t end = SinceStart(run.end);
		++site.rows[0]->calls;
		site.rows[0]->self = site.rows[0]->total += end - start;
		auto lane = std::ranges::find_if(laneEnds, [&](std::int64_t each) { return each <= start; });
		lane = lane == laneEnds.end() ? laneEnds.emplace(lane) : lane;
		*lane = end;
		if (trace)
			trace->Add({site.name, "system", start, end, static_cast<std::uint32_t>(lane - laneEnds.begin()),
				static_cast<std::uint32_t>(stack.size())});
	}
	stack.back().inner += std::ranges::max(laneEnds) - SinceStart(ordered.front().start);
}

void Profiler::Enter(EntityId entity, const std::string& type, const std::string& method)
{
	if (!stack.empty())
		Open(FindSite(type, method, Kind::Handler), Kind::Handler, entity);
}

bool Profiler::EnterMethod(EntityId entity, const std::string& type, const std::string& method)
{
	if (stack.empty())
		return false;
	const Site& site = FindSite(type, method, Kind::Method);
	const auto caller =
		std::find_if(stack.rbegin(), stack.rend(), [](const Frame& each) { return each.kind != Kind::Mark; });
	if (caller->entity == entity && caller->site.rows[1] == site.rows[1])
		return false;
	Open(site, Kind::Method, entity);
	return true;
}

Profiler::Site Profiler::FindRow(Table& table, std::string_view name)
{
	auto found = table.find(name);
	found = found == table.end() ? table.emplace(name, Row()).first : found;
	return {&found->first, {&found->second}};
}

const Profiler::Site& Profiler::FindSite(const std::string& type, const std::string& method, Kind kind)
{
	Site& site = sites[&method];
	if (site.name)
		return site;
	site = FindRow(handlers, fmt::format("{}.{}", type, method));
	if (const auto source = sources.find(*site.name); source != sources.end())
		site.source = &source->second;
	site.rows[1] = FindRow(components, type).rows[0];
	if (kind == Kind::Handler && method.starts_with("On"))
		if (const std::string message = method.substr(method.starts_with("OnGlobal") ? 8 : 2);
			messageNames.contains(message))
			site.rows[2] = FindRow(messages, message).rows[0];
	return site;
}

void Profiler::Open(const Site& site, Kind kind, EntityId entity)
{
	for (Row* row : site.rows)
		if (row)
			++row->open;
	stack.push_back({site, kind, entity});
	stack.back().start = SinceStart();
}

void Profiler::Close(Kind kind)
{
	const std::int64_t now = SinceStart();
	// The outermost frame is the tick, which only `TimeTick` ends.
	while (stack.size() > 1 && stack.back().kind > kind)
		Pop(now);
	if (stack.size() > 1 && stack.back().kind == kind)
		Pop(now);
}

void Profiler::Pop(std::int64_t now)
{
	const Frame frame = stack.back();
	stack.pop_back();
	const std::int64_t time = now - frame.start;
	for (Row* row : frame.site.rows)
		if (row)
		{
			++row->calls;
			row->self += time - frame.inner;
			row->total += --row->open == 0 ? time : 0;
		}
	// A mark's own time stays with the handler that it is in.
	if (!stack.empty())
		stack.back().inner += frame.kind == Kind::Mark ? frame.inner : time;
	constexpr std::array Categories{"phase", "handler", "call", "mark"};
	if (trace)
		trace->Add({frame.site.name, Categories.at(static_cast<std::size_t>(frame.kind)), frame.start, now, 0,
			static_cast<std::uint32_t>(stack.size()), frame.entity, frame.site.source});
}

std::int64_t Profiler::SinceStart(std::chrono::steady_clock::time_point time) const
{
	return std::chrono::duration_cast<std::chrono::nanoseconds>(time - origin).count();
}

json::object Profiler::Report() const
{
	const auto toMs = [](std::int64_t nanoseconds) { return static_cast<double>(nanoseconds) / 1e6; };
	const auto list = [&](const Table& table) {
		std::vector<std::pair<std::string, Row>> rows(table.begin(), table.end());
		std::ranges::stable_sort(rows, std::greater(), [](const auto& entry) { return entry.second.self; });
		json::array entries;
		for (const auto& [name, row] : rows)
		{
			if (row.calls == 0)
				continue;
			json::object entry{
				{"name", name}, {"calls", row.calls}, {"selfMs", toMs(row.self)}, {"totalMs", toMs(row.total)}};
			if (&table == &handlers && sources.contains(name))
				entry["source"] = sources.at(name);
			entries.push_back(std::move(entry));
		}
		return entries;
	};
	const Row ticks = phases.contains("tick") ? phases.at("tick") : Row();
	return {{"ticks", ticks.calls}, {"ms", toMs(ticks.total)}, {"phases", list(phases)}, {"systems", list(systems)},
		{"components", list(components)}, {"handlers", list(handlers)}, {"messages", list(messages)},
		{"marks", list(marks)}};
}

} // namespace maniple
