#include "tools/history/FieldHistory.h"

#include "components/transitions/Levels.h"
#include "core/Text.h"

namespace maniple
{
namespace
{

constexpr std::size_t MaxValueLength = 80;

/// A long text cut down to a part that starts a little before the offset `focus`.
std::string Excerpt(const std::string& text, std::size_t focus)
{
	constexpr std::size_t Context = 30;
	if (text.size() <= MaxValueLength)
		return text;
	const auto startOfCharacter = [&](std::size_t at) {
		while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80)
			--at;
		return std::min(at, text.size());
	};
	const std::size_t start = startOfCharacter(focus > Context ? focus - Context : 0);
	const std::size_t end = startOfCharacter(start + MaxValueLength);
	return fmt::format(
		"{}{}{}", start > 0 ? "..." : "", text.substr(start, end - start), end < text.size() ? "..." : "");
}

} // namespace

std::string FieldChange::ToString() const
{
	const std::string old = before.value_or("absent");
	const std::string now = after.value_or("absent");
	if (cause.empty())
		return fmt::format("tick {}: {} starts as {}", tick, field, Excerpt(now, 0));
	const auto focus = static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
	std::string line =
		fmt::format("tick {}: {} {} -> {}, by {}", tick, field, Excerpt(old, focus), Excerpt(now, focus), cause);
	line += entity == InvalidEntity ? "" : " of " + entityName;
	line += method.empty() ? "" : ", in " + method;
	return line + (calledAt.file.empty() ? "" : " called at " + calledAt.Shown().ToString());
}

json::object FieldChange::ToJson() const
{
	const auto orNull = [](bool holds, const auto& value) { return holds ? json::value(value) : json::value(); };
	return {{"tick", tick}, {"field", field}, {"old", orNull(before.has_value(), before.value_or(""))},
		{"new", orNull(after.has_value(), after.value_or(""))}, {"by", orNull(!cause.empty(), cause)},
		{"entity", orNull(entity != InvalidEntity, entity)}, {"method", orNull(!method.empty(), method)},
		{"calledAt", orNull(!calledAt.file.empty(), calledAt.Shown().ToString())}};
}

FieldHistory::FieldHistory(std::vector<WatchedField> watched)
{
	for (WatchedField& field : watched)
		entries.push_back({std::move(field)});
}

void FieldHistory::Opened(World& opened)
{
	world = &opened;
	isReloading = hasStarted;
	stack.clear();
	world->GetComponentManager().SetObserver(this);
	std::set<const ComponentType*> observed{nullptr};
	for (Entry& entry : entries)
	{
		entry.field.Bind(world);
		if (observed.insert(entry.field.GetType()).second)
			ObserveMethods(*world, *entry.field.GetType(), *this);
	}
}

void FieldHistory::Closing(World& closing) noexcept
{
	if (world != &closing)
		return;
	world = nullptr;
	for (Entry& entry : entries)
		entry.field.Bind(nullptr);
}

void FieldHistory::Start(bool mayReload)
{
	hasStarted = true;
	for (Entry& entry : entries)
	{
		if (!entry.field.GetType() && !mayReload)
			throw Error("{}: {}", entry.field.name, entry.field.ExplainAbsence());
		std::optional<std::string> none;
		entry.wasSeen = entry.field.Refresh(none);
		if (entry.wasSeen)
			changes.push_back({GetMatchTick(*world), entry.field.name, {}, entry.field.GetValue()});
	}
}

std::vector<FieldChange> FieldHistory::TakeChanges()
{
	// After a failure, frames are left open, and the changes in the innermost one have not been sampled yet.
	Sample();
	stack.clear();
	for (Entry& entry : entries)
		if (std::string absence = entry.wasSeen || !world ? "" : entry.field.ExplainAbsence(); !absence.empty())
			entry.absence = std::move(absence);
	return std::exchange(changes, {});
}

void FieldHistory::RequireAllSeen() const
{
	for (const auto& [field, wasSeen, absence] : entries)
		if (!wasSeen)
			throw Error("{} is in none of these ticks: {}", field.name,
				absence.empty()
					? fmt::format("there is no entity {}; `maniple dump` lists those of a save", field.entity)
					: absence);
}

void FieldHistory::BeginSection(std::string_view name)
{
	// A reload is over when the next tick starts. Other sections, for saves and hashes, also occur during a reload.
	if (isReloading && name == "turn start")
	{
		isReloading = false;
		stack.push_back({Kind::Section, "a reload"});
		Close(Kind::Section);
	}
	Open({Kind::Section, fmt::format("the engine, in {}", Quote(name))});
}

void FieldHistory::BeginCommand(const Command& command)
{
	Open({Kind::Section,
		fmt::format("the command {} of {}", Excerpt(command.json, 0),
			command.player == Developer ? "a developer" : fmt::format("player {}", command.player))});
}

void FieldHistory::AfterWave(std::span<const SystemRun> runs)
{
	Sample(runs);
}

void FieldHistory::Enter(EntityId entity, const std::string& type, const std::string& method)
{
	Open({Kind::Handler, {}, entity, &type, &method});
}

bool FieldHistory::EnterMethod(EntityId entity, const std::string& type, const std::string& method)
{
	const auto isWatched = [&](const Entry& entry) {
		return entry.field.entity == entity && entry.field.GetType() && entry.field.GetType()->name == type;
	};
	if (stack.empty() || isSampling || std::ranges::none_of(entries, isWatched) ||
		(stack.back().entity == entity && *stack.back().type == type))
		return false;
	Open({Kind::Method, {}, entity, &type, &method});
	return true;
}

void FieldHistory::Open(Frame frame)
{
	if (!hasStarted || isReloading || isSampling)
		return;
	Sample();
	stack.push_back(std::move(frame));
}

void FieldHistory::Close(Kind kind)
{
	if (stack.empty() || isSampling)
		return;
	Sample();
	// Drop the inner frames that an uncatchable error has left open.
	while (stack.size() > 1 && stack.back().kind > kind)
		stack.pop_back();
	if (!stack.back().changes.empty())
	{
		const SourcePosition caller = world->GetRealm().DescribeHere({}).where;
		for (const std::size_t index : stack.back().changes)
			changes[index].calledAt = caller;
	}
	stack.pop_back();
}

void FieldHistory::Sample(std::span<const SystemRun> wave)
{
	if (!hasStarted || isReloading || !world)
		return;
	isSampling = true;
	for (Entry& entry : entries)
		if (std::optional<std::string> before; entry.field.Refresh(before))
		{
			entry.wasSeen = true;
			FieldChange change{GetMatchTick(*world), entry.field.name, std::move(before), entry.field.GetValue()};
			FindCause(change, entry.field, wave);
			changes.push_back(std::move(change));
		}
	isSampling = false;
}

void FieldHistory::FindCause(FieldChange& change, const WatchedField& field, std::span<const SystemRun> wave)
{
	std::vector<std::string> writers;
	for (const SystemRun& run : wave)
		for (const System::Need& need : run.system->needs)
			if (need.writes && field.GetType() && need.name == field.GetType()->name)
				writers.push_back(run.system->name);
	change.cause = writers.empty() ? "the engine, between ticks" : "the system " + Join(writers, " or ");
	if (!writers.empty() || stack.empty())
		return;
	if (Frame& top = stack.back(); top.kind == Kind::Method)
	{
		change.method = fmt::format("{}.{}", *top.type, *top.method);
		top.changes.push_back(changes.size());
	}
	const Frame& frame =
		*std::find_if(stack.rbegin(), stack.rend(), [](const Frame& each) { return each.kind != Kind::Method; });
	change.cause = frame.kind == Kind::Section ? frame.section : fmt::format("{}.{}", *frame.type, *frame.method);
	change.entity = frame.entity;
	change.entityName = world->GetEntities().Describe(frame.entity);
}

} // namespace maniple
