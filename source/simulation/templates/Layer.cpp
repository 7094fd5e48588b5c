#include "simulation/templates/Layer.h"

#include "core/Text.h"
#include "files/PlainText.h"

#include <algorithm>

namespace maniple
{
namespace
{

auto FindPlace(ParamNode& parent, std::string_view name)
{
	return std::ranges::lower_bound(parent.children, name, {}, &ParamNode::name);
}

ParamNode& FindOrAdd(ParamNode& parent, const std::string& name)
{
	const auto place = FindPlace(parent, name);
	return place != parent.children.end() && place->name == name ? *place : *parent.children.insert(place, {name});
}

std::string MergeTokens(const ParamNode& node, std::string_view added, const Origin& origin, const Log& log)
{
	const std::vector<std::string> old = SplitWords(node.text);
	std::vector<std::string> tokens = old;
	for (std::string& token : SplitWords(added))
	{
		if (!token.starts_with('-'))
		{
			if (std::ranges::find(old, token) == old.end())
				tokens.push_back(std::move(token));
		}
		else if (const auto found = std::ranges::find(tokens, token.substr(1)); found != tokens.end())
			tokens.erase(found);
		else
			log.Warn(origin.ToPosition(),
				fmt::format("<{}> has no token {} to remove{}", node.name, Quote(token.substr(1)),
					Suggest(token.substr(1), tokens)));
	}
	return Join(tokens, " ");
}

std::string Calculate(
	const ParamNode& node, std::string_view op, std::string_view operand, const Origin& origin, const Log& log)
{
	for (const std::string_view text : {std::string_view(node.text), operand})
		if (!text.empty() && !Fixed::IsDecimal(text))
			log.Warn(origin.ToPosition(),
				fmt::format("op=\"{}\" on <{}> reads only the digits that {} starts with{}", op, node.name, Quote(text),
					HintAtDecimalComma(text).empty() ? "; write a plain decimal" : HintAtDecimalComma(text)));
	const std::optional<Fixed> left = Fixed::Parse(node.text);
	const std::optional<Fixed> right = Fixed::Parse(operand);
	std::optional<Fixed> result;
	if (left && right)
		result = op == "add" ? left->CheckedAdd(*right) : left->CheckedMultiply(*right);
	if (result && op == "mul_round")
		result = Fixed::Checked(std::int64_t{result->Round()} * Fixed::One);
	if (!result)
		throw Error(origin.ToPosition(),
			"<{}> overflows: {} {} {} leaves the range from -32768 to 32767; write the result itself, with no op",
			node.name, node.text.empty() ? "0" : node.text, op == "add" ? "+" : "*", operand);
	return result->ToString();
}

/// Returns whether the text was set.
bool ApplyText(ParamNode& node, const Origin& origin, const Log& log)
{
	const XmlElement& element = *origin.element;
	const std::string_view text = Trim(element.text);
	const std::string* datatype = element.FindAttribute("datatype");
	const std::string* op = element.FindAttribute("op");
	if (op && *op != "add" && *op != "mul" && *op != "mul_round")
	{
		log.Warn(origin.ToPosition(), fmt::format("op={} is ignored; use add, mul or mul_round", Quote(*op)));
		op = nullptr;
	}
	const bool isTokens = datatype && *datatype == "tokens";
	if (isTokens)
		node.text = MergeTokens(node, text, origin, log);
	if (op)
		node.text = Calculate(node, *op, text, origin, log);
	if (isTokens || op)
	{
		if (node.origin.file)
			node.earlier.push_back(node.origin);
		return true;
	}
	if (element.FindAttribute("merge"))
		return false;
	node.text = text;
	node.earlier.clear();
	return true;
}

} // namespace

void ApplyLayer(ParamNode& parent, const XmlElement& element, const std::string& file, const Log& log)
{
	const bool disable = element.FindAttribute("disable") != nullptr;
	if ((disable || element.FindAttribute("replace")) && parent[element.name].Exists())
		parent.children.erase(FindPlace(parent, element.name));
	if (disable || (element.FindAttribute("merge") && !parent[element.name].Exists()))
		return;

	const Origin origin{&file, &element};
	ParamNode& node = FindOrAdd(parent, element.name);
	if (ApplyText(node, origin, log))
		node.origin = origin;
	for (const XmlElement& child : element.children)
		ApplyLayer(node, child, file, log);
	if (element.FindAttribute("filtered"))
		std::erase_if(node.children, [&](const ParamNode& child) {
			return std::ranges::find(element.children, child.name, &XmlElement::name) == element.children.end();
		});
	for (const auto& [name, value] : element.attributes)
		if (name != "replace" && name != "merge" && name != "filtered" && name != "op")
			FindOrAdd(node, "@" + name) = {"@" + name, value, {}, origin};
}

void WidenFilters(XmlElement& element, const XmlElement& patch)
{
	for (const XmlElement& added : patch.children)
		if (const auto own = std::ranges::find(element.children, added.name, &XmlElement::name);
			own != element.children.end())
			WidenFilters(*own, added);
		else if (element.FindAttribute("filtered"))
			element.children.push_back({added.name, "", {{"merge", ""}}, {}, element.line, element.column});
}

} // namespace maniple
