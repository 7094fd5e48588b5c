#include "simulation/templates/ParamNode.h"

#include "core/Text.h"
#include "files/PlainText.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace maniple
{
namespace
{

/// The shortest text that reads back the same and has no exponent, which a schema's `decimal` does not take.
std::string WriteDecimal(double number)
{
	std::array<char, 400> text; // The smallest double has 324 decimals.
	return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed).ptr};
}

json::value NodeToJson(const ParamNode& node, bool keepsEmpty)
{
	if (node.children.empty())
		return node.text.empty() ? json::value() : json::value(node.text);
	json::object object;
	for (const ParamNode& child : node.children)
		if (json::value value = NodeToJson(child, keepsEmpty); keepsEmpty || !value.is_null())
			object.emplace(child.name, std::move(value));
	if (!node.text.empty())
		object.emplace("_string", node.text);
	return object;
}

} // namespace

SourcePosition Origin::ToPosition() const
{
	return file ? SourcePosition{*file, element->line, element->column} : SourcePosition{};
}

ParamNode ParamNode::FromJson(std::string name, const json::value& value)
{
	ParamNode node{std::move(name)};
	if (value.is_array())
		throw Error("{} is an array, which a template cannot hold; use an object, or words in a string", node.name);
	if (value.is_string())
		node.text = value.get_string();
	else if (value.is_double())
		node.text = WriteDecimal(value.get_double());
	else if (value.is_object())
	{
		for (const auto& [key, child] : value.get_object())
			if (key == "_string")
				node.text = FromJson(node.name, child).text;
			else
				node.children.push_back(FromJson(key, child));
		std::ranges::sort(node.children, {}, &ParamNode::name);
	}
	else if (!value.is_null())
		node.text = SerializeJson(value);
	return node;
}

const ParamNode& ParamNode::operator[](std::string_view child) const
{
	static const ParamNode missing;
	const auto found = std::ranges::lower_bound(children, child, {}, &ParamNode::name);
	return found != children.end() && found->name == child ? *found : missing;
}

Fixed ParamNode::ToFixed(Fixed fallback) const
{
	if (!Exists())
		return fallback;
	const std::optional<Fixed> number = Fixed::Parse(text);
	if (!number || !Fixed::IsDecimal(text))
		throw Error(origin.ToPosition(), "<{}> is {}, but must be a number from -32768 to 32767{}", name, Quote(text),
			HintAtDecimalComma(text));
	return *number;
}

ScriptValue ParamNode::ToScript(Realm& realm) const
{
	if (children.empty())
		return text.empty() ? ScriptValue() : realm.NewAtom(text);
	ScriptValue object = realm.NewObject();
	for (const ParamNode& child : children)
		object.Define(child.name, child.ToScript(realm));
	if (!text.empty())
		object.Define("_string", realm.NewAtom(text));
	object.Freeze();
	return object;
}

json::value ParamNode::ToJson() const
{
	return NodeToJson(*this, false);
}

json::value ParamNode::ToFullJson() const
{
	return NodeToJson(*this, true);
}

} // namespace maniple
