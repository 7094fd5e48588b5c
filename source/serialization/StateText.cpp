#include "serialization/StateText.h"

#include "core/Text.h"
#include "maths/Fixed.h"

#include <algorithm>
#include <array>
#include <fmt/ranges.h>
#include <map>
#include <set>

namespace maniple
{
namespace
{

bool IsIdentifier(std::string_view key)
{
	constexpr std::string_view Letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$#0123456789";
	return !key.empty() && key.find_first_not_of(Letters) == std::string_view::npos && (key[0] < '0' || key[0] > '9');
}

/// In quotes, with each lone surrogate as an escape, so that the result is valid UTF-8.
std::string ShowString(std::string_view text)
{
	std::string shown = Quote(text);
	for (std::size_t at = 0; (at = shown.find('\xED', at)) != std::string::npos && at + 2 < shown.size(); ++at)
		if (static_cast<unsigned char>(shown[at + 1]) >= 0xA0)
			shown.replace(
				at, 3, fmt::format("\\u{:04x}", 0xD000 | (shown[at + 1] & 0x3F) << 6 | (shown[at + 2] & 0x3F)));
	return shown;
}

std::string ShowKey(const StateValue& key)
{
	const std::string name = key.ToUtf8();
	return IsIdentifier(name) ? name : ShowString(name);
}

std::string ShowNumber(double number)
{
	if (std::isnan(number))
		return "NaN";
	if (std::isinf(number))
		return number < 0 ? "-Infinity" : "Infinity";
	return fmt::format("{}", number);
}

std::string ShowPrimitive(const StateGraph& graph, const StateValue& value)
{
	switch (value.tag)
	{
	case Tag::Undefined:
		return "undefined";
	case Tag::Null:
		return "null";
	case Tag::False:
		return "false";
	case Tag::True:
		return "true";
	case Tag::Double:
		return ShowNumber(value.number);
	case Tag::Fixed:
		return Fixed::FromRaw(static_cast<std::int32_t>(value.integer)).ToString();
	case Tag::UInt64:
		return std::to_string(static_cast<std::uint64_t>(value.integer));
	case Tag::BigInt:
		return fmt::format("{}n", value.Bytes());
	case Tag::Bytes:
		return fmt::format(
			"<{:02x}>", fmt::join(std::span(reinterpret_cast<const std::uint8_t*>(value.data), value.size), ""));
	case Tag::Holes:
		return fmt::format("<{} empty>", value.size);
	case Tag::Component:
		return fmt::format("<{} of entity {}>", graph.InterfaceOf(value), value.integer);
	default:
		return value.IsString() ? ShowString(value.ToUtf8()) : std::to_string(value.integer);
	}
}

/// Keeps its own stack, because values nest deeper than the machine's would allow.
class Printer
{
public:
	explicit Printer(const StateGraph& source) : graph(source) {}

	std::string Show(const StateValue& value, std::size_t limit)
	{
		text.clear();
		Open(value);
		while (!stack.empty() && text.size() <= limit)
			Advance();
		stack.clear();
		if (text.size() <= limit)
			return text;
		while (limit > 0 && (text[limit] & 0xC0) == 0x80) // Not inside a character.
			--limit;
		return text.substr(0, limit) + "...";
	}

private:
	struct Frame
	{
		const StateGraph::Object* object;
		std::size_t next;
	};

	static std::string_view Brackets(ObjectKind kind)
	{
		if (kind == ObjectKind::Array)
			return "[]";
		return HasItems(kind) && kind != ObjectKind::Map && kind != ObjectKind::Set ? "()" : "{}";
	}

	void Open(const StateValue& value)
	{
		static constexpr std::array KindNames = {"", "", "Map ", "Set ", "Date", "RegExp", "Object", "ArrayBuffer",
			"View", "Serialized", "Detached", "Bare ", ""};
		static constexpr std::array IntegrityNames = {"", "not extensible ", "sealed ", "frozen "};
		if (!value.IsObject())
		{
			text += ShowPrimitive(graph, value);
			return;
		}
		const StateGraph::Object& object = graph.ObjectOf(value);
		if (object.shared)
		{
			text += fmt::format("#{}", value.Index());
			if (!shown.insert(value.Index()).second)
				return;
			text += '=';
		}
		const StateGraph::Shape& shape = graph.ShapeOf(object);
		text += fmt::format("{}{}{}{}{}", IntegrityNames.at(static_cast<std::size_t>(shape.integrity)), shape.className,
			shape.className.empty() || shape.kind == ObjectKind::Described ? "" : " ",
			KindNames.at(static_cast<std::size_t>(shape.kind)), Brackets(shape.kind).front());
		stack.push_back({&object, 0});
	}

	void Advance()
	{
		const StateGraph::Object& object = *stack.back().object;
		const StateGraph::Shape& shape = graph.ShapeOf(object);
		const std::size_t position = stack.back().next++;
		if (position == object.itemCount + shape.keys.size())
		{
			text += Brackets(shape.kind).back();
			stack.pop_back();
			return;
		}
		if (position > 0)
			text += shape.kind == ObjectKind::Map && position % 2 == 1 && position < object.itemCount ? " => " : ", ";
		if (position < object.itemCount)
			return Open(graph.ItemsOf(object)[position]);
		text += ShowKey(shape.keys[position - object.itemCount].name) + ": ";
		Open(graph.PropertiesOf(object)[position - object.itemCount]);
	}

	const StateGraph& graph;
	std::string text;
	std::vector<Frame> stack;
	std::set<std::size_t> shown;
};

DumpedComponent DumpComponent(const StateGraph& graph, std::string_view type, const StateValue& value)
{
	DumpedComponent dumped{std::string(type)};
	Printer printer(graph);
	const StateGraph::Shape* shape = value.IsObject() ? &graph.ShapeOf(graph.ObjectOf(value)) : nullptr;
	if (shape && shape->kind == ObjectKind::Plain && shape->className.empty())
		for (std::size_t i = 0; i < shape->keys.size(); ++i)
			dumped.fields.emplace_back(ShowKey(shape->keys[i].name),
				printer.Show(graph.PropertiesOf(graph.ObjectOf(value))[i], std::string::npos));
	else if (value.tag != Tag::Undefined)
		dumped.value = printer.Show(value, std::string::npos);
	return dumped;
}

} // namespace

std::string ShowValue(const StateGraph& graph, const StateValue& value, std::size_t limit)
{
	return Printer(graph).Show(value, limit);
}

std::string ShowKeyStep(std::string_view key)
{
	return IsIdentifier(key) ? fmt::format(".{}", key) : fmt::format("[{}]", ShowString(key));
}

std::string ShowPath(const std::vector<std::string>& steps)
{
	constexpr std::size_t Kept = 12;
	std::string path;
	for (std::size_t i = 0; i < steps.size(); ++i)
	{
		if (i < Kept || i + Kept >= steps.size())
			path += steps[i];
		else if (i == Kept)
			path += fmt::format("...({} more steps)...", steps.size() - 2 * Kept);
	}
	return path;
}

std::vector<DumpedEntity> DumpState(
	const StateGraph& saved, std::optional<std::uint32_t> entity, const std::optional<std::string>& type)
{
	const StateGraph graph = saved.Expand([&](std::uint32_t first) { return !entity || *entity - first < PageRows; });
	std::map<std::uint32_t, DumpedEntity> entities;
	for (const StateGraph::Section& section : graph.GetSections())
		for (const auto& [id, value] : section.components)
		{
			if ((entity && id != *entity) || !IsShown(section.type))
				continue;
			if (section.type == TemplateSection)
				entities[id].templateName = value.IsString() ? value.ToUtf8() : "";
			else if (!type || section.type == *type)
				entities[id].components.push_back(DumpComponent(graph, section.type, value));
		}
	std::vector<DumpedEntity> dumped;
	for (auto& [id, each] : entities)
		if (!type || !each.components.empty())
			dumped.emplace_back(std::move(each)).id = id;
	return dumped;
}

} // namespace maniple
