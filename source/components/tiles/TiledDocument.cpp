#include "components/tiles/TiledDocument.h"

#include "core/Text.h"
#include "files/PlainText.h"
#include "files/Xml.h"

#include <charconv>
#include <cmath>

namespace maniple
{
namespace
{

/// Each element holds its line under this key, which Tiled does not use.
constexpr std::string_view TiledLineKey = "@line";

std::optional<double> ParseTiledNumber(std::string_view text)
{
	double number = 0;
	const char* end = text.data() + text.size();
	const std::from_chars_result result = std::from_chars(text.data(), end, number);
	return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

json::object ConvertTiledElement(const XmlElement& element, const std::string& file);

json::object CopyTiledAttributes(const XmlElement& element)
{
	json::object fields;
	fields[TiledLineKey] = element.line;
	for (const auto& [name, value] : element.attributes)
		fields[name] = value;
	return fields;
}

/// Gives a `<property>` or a list's `<item>` a value of its own type, as JSON has it.
json::object ConvertTiledProperty(const XmlElement& element, const std::string& file)
{
	json::object fields = CopyTiledAttributes(element);
	// A string of several lines is the element's text.
	fields.emplace("value", element.text);
	const TiledNode node(fields, file);
	const std::string type = node.Text("type");
	json::value value = fields["value"];
	if (type == "int" || type == "float" || type == "object")
		value = node.Number("value");
	else if (type == "bool")
		value = node.Flag("value");
	else if (type == "list")
	{
		value.emplace_array();
		for (const XmlElement& item : element.children)
			value.get_array().push_back(ConvertTiledProperty(item, file));
	}
	else if (type == "class")
	{
		value.emplace_object();
		for (const XmlElement& list : element.children)
			for (const XmlElement& member : list.children)
			{
				json::object converted = ConvertTiledProperty(member, file);
				const std::string name = TiledNode(converted, file).Text("name");
				value.get_object()[name] = std::move(converted["value"]);
			}
	}
	fields["value"] = std::move(value);
	return fields;
}

json::array ConvertTiledPoints(const XmlElement& element)
{
	json::array points;
	const std::string* text = element.FindAttribute("points");
	for (const std::string& pair : SplitWords(text ? *text : ""))
	{
		const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
		points.push_back(
			json::object{{TiledLineKey, element.line}, {"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
	}
	return points;
}

/// The cells of a `<data>` or a `<chunk>`: its text, or else the numbers of its `<tile>` elements.
json::value ConvertTiledCells(const XmlElement& element, const std::string& file)
{
	if (element.children.empty())
		return json::string(element.text);
	json::array cells;
	for (const XmlElement& tile : element.children)
	{
		const json::object fields = CopyTiledAttributes(tile);
		cells.emplace_back(TiledNode(fields, file).Whole("gid", 0, UINT32_MAX, 0));
	}
	return cells;
}

void AppendTo(json::value& list, json::value item)
{
	(list.is_array() ? list.get_array() : list.emplace_array()).push_back(std::move(item));
}

void ConvertTiledData(const XmlElement& data, json::object& layer, const std::string& file)
{
	for (const auto& [name, value] : data.attributes)
		layer[name] = value;
	if (data.children.empty() || data.children.front().name != "chunk")
	{
		layer["data"] = ConvertTiledCells(data, file);
		return;
	}
	for (const XmlElement& chunk : data.children)
	{
		json::object fields = CopyTiledAttributes(chunk);
		fields["data"] = ConvertTiledCells(chunk, file);
		AppendTo(layer["chunks"], std::move(fields));
	}
}

void ConvertTiledImage(const XmlElement& image, json::object& owner, const std::string& file)
{
	if (!image.children.empty() && !image.FindAttribute("source"))
		throw Error({file, image.line}, "this image lies inside the file; save it as a file of its own");
	for (const auto& [from, to] : {std::pair("source", "image"), {"width", "imagewidth"}, {"height", "imageheight"},
			 {"trans", "transparentcolor"}})
		if (const std::string* value = image.FindAttribute(from))
			owner[to] = *value;
}

/// Puts a child where Tiled's JSON format has it. What only the editor needs is left out.
void ConvertTiledChild(std::string_view parent, const XmlElement& child, json::object& fields, const std::string& file)
{
	const std::string& name = child.name;
	if (name == "properties" || name == "animation")
		for (const XmlElement& each : child.children)
			AppendTo(fields[name], name == "animation" ? CopyTiledAttributes(each) : ConvertTiledProperty(each, file));
	else if (name == "tileoffset" || parent == "template" || (name == "objectgroup" && parent == "tile"))
		fields[name] = ConvertTiledElement(child, file);
	else if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group")
	{
		json::object layer = ConvertTiledElement(child, file);
		layer["type"] = name == "layer" ? "tilelayer" : name;
		AppendTo(fields["layers"], std::move(layer));
	}
	else if (name == "tileset" || name == "tile" || name == "object")
		AppendTo(fields[name + "s"], ConvertTiledElement(child, file));
	else if (name == "data")
		ConvertTiledData(child, fields, file);
	else if (name == "image")
		ConvertTiledImage(child, fields, file);
	else if (name == "ellipse" || name == "point" || name == "capsule")
		fields[name] = true;
	else if (name == "polygon" || name == "polyline")
		fields[name] = ConvertTiledPoints(child);
	else if (name == "text")
	{
		json::object text = CopyTiledAttributes(child);
		text["text"] = child.text;
		fields[name] = std::move(text);
	}
}

json::object ConvertTiledElement(const XmlElement& element, const std::string& file)
{
	json::object fields = CopyTiledAttributes(element);
	for (const XmlElement& child : element.children)
		ConvertTiledChild(element.name, child, fields, file);
	return fields;
}

/// The line of each `{` of a JSON text.
std::vector<std::uint32_t> ListObjectLines(std::string_view text)
{
	std::vector<std::uint32_t> lines;
	std::uint32_t line = 1;
	bool isInString = false;
	for (std::size_t i = 0; i < text.size(); ++i)
		if (text[i] == '\\')
			++i;
		else if (text[i] == '"')
			isInString = !isInString;
		else if (text[i] == '\n')
			++line;
		else if (text[i] == '{' && !isInString)
			lines.push_back(line);
	return lines;
}

/// Gives each object its line, except those that are a class property's value.
void AddObjectLines(json::value& value, std::span<const std::uint32_t>& lines, bool isPropertyValue)
{
	if (json::array* list = value.if_array())
		for (json::value& item : *list)
			AddObjectLines(item, lines, isPropertyValue);
	json::object* fields = value.if_object();
	if (!fields || lines.empty())
		return;
	const std::uint32_t line = lines.front();
	lines = lines.subspan(1);
	for (json::key_value_pair& field : *fields)
		AddObjectLines(field.value(), lines, isPropertyValue || field.key() == "value");
	if (!isPropertyValue)
		(*fields)[TiledLineKey] = line;
}

} // namespace

TiledDocument::TiledDocument(std::string_view text, std::string path, std::string_view kind) : file(std::move(path))
{
	std::string found;
	if (Trim(text).empty())
		throw Error({file}, "this file is empty");
	if (Trim(text).starts_with('<'))
	{
		const XmlElement element = ParseXml(text, file);
		found = element.name;
		root = ConvertTiledElement(element, file);
	}
	else if (json::value value = ParseJson(text, {file}); value.is_object())
	{
		const std::vector<std::uint32_t> lines = ListObjectLines(text);
		std::span<const std::uint32_t> left = lines;
		AddObjectLines(value, left, false);
		root = std::move(value.get_object());
		found = GetRoot().Text("type", kind);
	}
	if (found != kind)
		throw Error({file, 1}, "this is no {} of Tiled's{}", kind == "tileset" ? "tile set" : kind,
			found.empty() ? "" : ", but " + Quote(found));
}

SourcePosition TiledNode::Where() const
{
	json::error_code ignored;
	const json::value* line = Find(TiledLineKey);
	return {*file, line ? line->to_number<std::uint32_t>(ignored) : 0};
}

const json::value* TiledNode::Find(std::string_view key) const
{
	const json::value* value = fields->if_contains(key);
	return value && !value->is_null() ? value : nullptr;
}

void TiledNode::Refuse(std::string_view key, std::string_view expected) const
{
	constexpr std::size_t MaxShown = 40;
	const json::value* value = Find(key);
	if (!value)
		throw Error(Where(), "{} is missing here; save the file again from Tiled", Quote(key));
	const std::string shown = value->is_structured() ? "" : SerializeJson(*value);
	throw Error(Where(), "{} must be {}{}", Quote(key), expected,
		shown.empty() || shown.size() > MaxShown ? "" : ", not " + shown);
}

std::string TiledNode::Text(std::string_view key, std::string_view otherwise) const
{
	const json::value* value = Find(key);
	if (value && !value->is_string())
		Refuse(key, "a string");
	return std::string(value ? std::string_view(value->get_string()) : otherwise);
}

bool TiledNode::Flag(std::string_view key, bool otherwise) const
{
	const json::value* value = Find(key);
	if (!value || value->is_bool())
		return value ? value->get_bool() : otherwise;
	const std::string text = value->is_string() ? Text(key) : SerializeJson(*value);
	if (text != "true" && text != "false" && text != "1" && text != "0")
		Refuse(key, "true or false");
	return text == "true" || text == "1";
}

double TiledNode::Number(std::string_view key, double otherwise) const
{
	const json::value* value = Find(key);
	if (!value)
		return otherwise;
	const std::optional<double> number = value->is_number() ? value->to_number<double>()
		: value->is_string()                                ? ParseTiledNumber(Trim(value->get_string()))
															: std::nullopt;
	if (!number || !std::isfinite(*number))
		Refuse(key, "a number");
	return *number;
}

std::int64_t TiledNode::Whole(
	std::string_view key, std::int64_t min, std::int64_t max, std::optional<std::int64_t> otherwise) const
{
	if (!Has(key) && otherwise)
		return *otherwise;
	const double number = Number(key, NAN);
	if (!(number >= static_cast<double>(min) && number <= static_cast<double>(max)) || number != std::floor(number))
		Refuse(key, fmt::format("a whole number from {} to {}", min, max));
	return static_cast<std::int64_t>(number);
}

std::size_t TiledNode::Choice(std::string_view key, std::initializer_list<std::string_view> choices) const
{
	const std::string text = Text(key);
	const auto* const found = text.empty() ? choices.begin() : std::ranges::find(choices, text);
	if (found == choices.end())
		Refuse(key, "one of " + Join({choices.begin(), choices.end()}, ", "));
	return static_cast<std::size_t>(found - choices.begin());
}

std::optional<std::uint32_t> TiledNode::Colour(std::string_view key) const
{
	const std::string text = Text(key);
	if (text.empty())
		return std::nullopt;
	const std::string_view digits = std::string_view(text).substr(text.starts_with('#') ? 1 : 0);
	std::uint32_t argb = 0;
	const char* end = digits.data() + digits.size();
	if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(digits.data(), end, argb, 16).ptr != end)
		Refuse(key, "a colour, as #RRGGBB or #AARRGGBB");
	return (argb << 8) | (digits.size() == 6 ? 0xFF : argb >> 24);
}

std::string TiledNode::Path(std::string_view key) const
{
	std::string text = Text(key);
	std::ranges::replace(text, '\\', '/');
	// A drive letter, a URL, or one of the editor's own resources.
	if (text.empty() || text.find(":/") != std::string::npos)
		return text;
	return ComposeAccents((std::filesystem::path(*file).parent_path() / text).lexically_normal().generic_string());
}

std::optional<TiledNode> TiledNode::Child(std::string_view key) const
{
	const json::value* value = Find(key);
	if (value && !value->is_object())
		Refuse(key, "an object");
	return value ? std::optional(TiledNode(value->get_object(), *file)) : std::nullopt;
}

std::vector<TiledNode> TiledNode::Children(std::string_view key) const
{
	const json::value* value = Find(key);
	if (!value)
		return {};
	if (!value->is_array() || !std::ranges::all_of(value->get_array(), &json::value::is_object))
		Refuse(key, "an array of objects, as Tiled 1.2 and later write it");
	std::vector<TiledNode> children;
	for (const json::value& child : value->get_array())
		children.emplace_back(child.get_object(), *file);
	return children;
}

json::value TiledNode::ReadPropertyValue() const
{
	const std::string type = Text("type");
	if (type == "int" || type == "float" || type == "object")
		return Find("value") && Find("value")->is_number() ? *Find("value") : json::value(Number("value"));
	if (type == "bool")
		return Flag("value");
	if (type == "file")
		return json::string(Path("value"));
	if (type == "color")
	{
		const std::optional<std::uint32_t> colour = Colour("value");
		return json::string(colour ? ColourToText(*colour) : "");
	}
	if (type != "list")
		return Has("value") ? *Find("value") : json::value();
	json::array items;
	for (const TiledNode& item : Children("value"))
		items.push_back(item.ReadPropertyValue());
	return items;
}

json::object TiledNode::ReadProperties() const
{
	json::object properties;
	for (const TiledNode& property : Children("properties"))
		properties[property.Text("name")] = property.ReadPropertyValue();
	return properties;
}

std::string ColourToText(std::uint32_t colour)
{
	return fmt::format("#{:08x}", colour);
}

} // namespace maniple
