#include "tools/history/WatchedField.h"

#include "core/Text.h"
#include "serialization/StateText.h"
#include "tools/inspection/ComponentState.h"

#include <charconv>

namespace maniple
{
namespace
{

std::optional<std::uint32_t> ParseIndex(std::string_view text)
{
	std::uint32_t number = 0;
	const auto [end, problem] = std::from_chars(text.begin(), text.end(), number);
	return problem == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// The steps of `a.b[2]["c.d"]`; none if it is not of that form.
std::vector<std::string> SplitSteps(std::string_view text)
{
	std::vector<std::string> steps;
	while (!text.empty())
	{
		const bool isQuoted = text.starts_with("[\"") || text.starts_with("['");
		const std::size_t start = isQuoted ? 2 : steps.empty() ? 0 : 1;
		const std::string close = isQuoted ? std::string{text[1], ']'} : text.front() == '[' ? "]" : "";
		const std::size_t end =
			close.empty() ? std::min(text.find_first_of(".[]", start), text.size()) : text.find(close, start);
		if (end == std::string_view::npos || end == start || (close.empty() && !steps.empty() && text.front() != '.'))
			return {};
		steps.emplace_back(text.substr(start, end - start));
		text.remove_prefix(end + close.size());
	}
	return steps;
}

const StateValue* FindStep(const StateGraph& graph, const StateValue& holder, const std::string& step)
{
	const std::optional<std::uint32_t> index = ParseIndex(step);
	if (holder.IsObject() && index && *index < graph.ObjectOf(holder).itemCount)
		return &graph.ItemsOf(graph.ObjectOf(holder))[*index];
	return graph.FindProperty(holder, step);
}

const StateValue& RootOf(const StateGraph& graph)
{
	return graph.GetSections().front().components.front().value;
}

std::string OfferNames(const std::string& wanted, const std::vector<std::string>& names)
{
	const std::string hint = Suggest(wanted, names, "", "");
	return hint.empty() && !names.empty() ? "; it has " + Join(names, ", ") : hint;
}

} // namespace

std::optional<WatchedField> WatchedField::Parse(std::string_view text)
{
	const std::size_t colon = text.find(':');
	if (colon == std::string_view::npos)
		return std::nullopt;
	const std::string_view owner = text.substr(0, colon);
	WatchedField field;
	field.name = text;
	field.entity = owner == "system" ? SystemEntity : ParseIndex(owner).value_or(InvalidEntity);
	field.path = SplitSteps(text.substr(colon + 1));
	if (field.entity == InvalidEntity || field.path.size() < 2)
		return std::nullopt;
	field.typeName = field.path.front();
	field.path.erase(field.path.begin());
	return field;
}

void WatchedField::Bind(World* next)
{
	world = next;
	type = world ? world->GetComponentManager().GetRegistry().FindType(typeName) : nullptr;
	keys = world ? ToScript(world->GetRealm(), path) : ScriptValue();
	fingerprint.clear();
}

bool WatchedField::Refresh(std::optional<std::string>& before)
{
	std::optional<std::string> now;
	if (type)
		now = type->native ? ShowNative() : ShowScript();
	if (!now)
		fingerprint.clear();
	if (now == value)
		return false;
	before = std::exchange(value, std::move(now));
	return true;
}

std::string WatchedField::SaveScriptValue(const ScriptValue& live) const
{
	const ReadOnlyMode::Scope reading(world->GetComponentManager().GetReadOnlyMode(), ReadOnlyMode::Kind::Engine);
	StateWriter writer(StateWriter::Purpose::Save);
	writer.BeginType(typeName, 0);
	ValueWriter(
		world->GetRealm(), writer, world->GetComponentManager().GetScripts().GetExports(), world->GetSetup().access)
		.WriteValue(entity, live);
	writer.EndType();
	return writer.FinishSave();
}

std::optional<std::string> WatchedField::ShowScript()
{
	const std::optional<ScriptValue> live = ReadScriptField(*world, *type, entity, keys);
	if (!live)
		return std::nullopt;
	try
	{
		std::string now = live->IsObject() ? SaveScriptValue(*live)
			: live->IsNumber()             ? fmt::format("{}", live->AsNumber())
										   : live->Describe();
		if (now == fingerprint)
			return value;
		fingerprint = std::move(now);
		const std::string bytes = live->IsObject() ? fingerprint : SaveScriptValue(*live);
		const StateGraph graph(bytes);
		return ShowValue(graph, RootOf(graph));
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error&)
	{
		// Within a tick a field may hold anything, and so may one that `Serialize` leaves out.
		fingerprint.clear();
		return fmt::format("<{} that cannot be saved>", live->Describe());
	}
}

std::optional<std::string> WatchedField::ShowNative()
{
	std::string now = SaveNativeComponent(*type, entity);
	if (now.empty())
		return std::nullopt;
	if (now == fingerprint)
		return value;
	fingerprint = std::move(now);
	const StateGraph graph(fingerprint);
	const StateValue* found = &RootOf(graph);
	for (std::size_t i = 0; found && i < path.size(); ++i)
		found = FindStep(graph, *found, path[i]);
	return found ? std::optional(ShowValue(graph, *found)) : std::nullopt;
}

std::string WatchedField::ExplainAbsence() const
{
	if (!type)
		return fmt::format("there is no component type {}{}", typeName,
			Suggest(typeName, world->GetComponentManager().GetRegistry().ListTypeNames(), "", ""));
	const CompiledTemplate* compiled = world->GetEntities().Find(entity);
	if (!compiled)
		return {};
	const std::string owner = world->GetEntities().Describe(entity);
	std::vector<std::string> names;
	if (!compiled->FindPart(type))
	{
		for (const CompiledTemplate::Part& part : compiled->parts)
			names.push_back(part.type->name);
		return fmt::format("{} has no component {}{}", owner, typeName, OfferNames(typeName, names));
	}
	std::size_t depth = 0; // The index of the first step of the path that does not exist.
	if (!type->native)
	{
		const auto read = [&](std::size_t steps) {
			const std::vector<std::string> start(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(steps));
			return ReadScriptField(*world, *type, entity, ToScript(world->GetRealm(), start));
		};
		while (depth + 1 < path.size() && read(depth + 1))
			++depth;
		if (const std::optional<ScriptValue> holder = read(depth); holder && holder->IsObject() && !holder->IsArray())
			names = holder->Keys();
	}
	else if (const std::string bytes = SaveNativeComponent(*type, entity); !bytes.empty())
	{
		const StateGraph graph(bytes);
		const StateValue* holder = &RootOf(graph);
		while (depth + 1 < path.size() && FindStep(graph, *holder, path[depth]))
			holder = FindStep(graph, *holder, path[depth++]);
		if (holder->IsObject())
			for (const StateGraph::Key& key : graph.ShapeOf(graph.ObjectOf(*holder)).keys)
				names.push_back(key.name.ToUtf8());
	}
	std::string holderName = typeName;
	for (std::size_t i = 0; i < depth; ++i)
		holderName += ParseIndex(path[i]) ? fmt::format("[{}]", path[i]) : ShowKeyStep(path[i]);
	return fmt::format("{} of {} has no field {}{}", holderName, owner, path[depth], OfferNames(path[depth], names));
}

} // namespace maniple
