#include "files/SourceMap.h"

#include "core/Text.h"
#include "files/Json.h"
#include "files/PlainText.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace maniple
{
namespace
{

constexpr std::string_view Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// A number in `mappings` is a run of base-64 digits, the least significant first. Its lowest bit is the sign.
constexpr unsigned VlqBits = 5;
constexpr unsigned VlqGoesOn = 1U << VlqBits;

/// No line or column is larger, so the sum of two cannot overflow.
constexpr std::int64_t MaxMapNumber = 1 << 29;

unsigned ReadBase64Digit(char letter)
{
	const std::size_t digit = Base64Digits.find(letter);
	if (digit == std::string_view::npos)
		throw Error("it has a character that is not base 64");
	return static_cast<unsigned>(digit);
}

std::string DecodeBase64(std::string_view text)
{
	std::string bytes;
	unsigned bits = 0;
	unsigned count = 0;
	for (const char letter : text.substr(0, text.find('=')))
	{
		bits = bits << 6 | ReadBase64Digit(letter);
		count += 6;
		if (count < 8)
			continue;
		count -= 8;
		bytes += static_cast<char>(bits >> count & 0xFF);
	}
	return bytes;
}

std::string DecodePercents(std::string_view url)
{
	std::string text;
	for (std::size_t at = 0; at < url.size(); ++at)
	{
		unsigned char byte = 0;
		const char* digits = url.data() + at + 1;
		const bool isEscape =
			url[at] == '%' && at + 2 < url.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
		text += isEscape ? static_cast<char>(byte) : url[at];
		at += isEscape ? 2 : 0;
	}
	return text;
}

/// What a URL in the file at `from` names.
std::string ResolveMapUrl(const std::string& from, std::string_view url)
{
	constexpr std::string_view FileScheme = "file://";
	const std::string name = DecodePercents(url.substr(url.starts_with(FileScheme) ? FileScheme.size() : 0));
	if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }) ||
		FindNonUtf8(name) != std::string::npos)
		throw Error("it names a file with a character that no name may have");
	if (name.find("://") != std::string::npos)
		return std::string(url);
	return (std::filesystem::path(from).parent_path() / name).lexically_normal().generic_string();
}

std::int64_t TakeVlq(std::string_view& text)
{
	std::int64_t value = 0;
	for (unsigned shift = 0;; shift += VlqBits)
	{
		if (text.empty() || shift > 30)
			throw Error("a number in its mappings does not end");
		const unsigned digit = ReadBase64Digit(text.front());
		text.remove_prefix(1);
		value |= static_cast<std::int64_t>(digit % VlqGoesOn) << shift;
		if (digit < VlqGoesOn)
			return value % 2 == 1 ? -(value / 2) : value / 2;
	}
}

void PutVlq(std::string& text, std::int32_t value)
{
	auto rest = static_cast<unsigned>(value < 0 ? -value * 2 + 1 : value * 2);
	for (; rest >= VlqGoesOn; rest >>= VlqBits)
		text += Base64Digits[rest % VlqGoesOn + VlqGoesOn];
	text += Base64Digits[rest];
}

std::int32_t RequireMapNumber(std::int64_t number)
{
	if (number < 0 || number > MaxMapNumber)
		throw Error("it has a line or a column that is out of range");
	return static_cast<std::int32_t>(number);
}

const json::value* FindMapMember(const json::value& object, const char* key)
{
	return object.is_object() ? object.get_object().if_contains(key) : nullptr;
}

std::string_view GetMapText(const json::value* value)
{
	return value && value->is_string() ? std::string_view(value->get_string()) : "";
}

/// `start` is where the mappings begin in the script, and has the index of their first source.
void AddMappings(SourceMap& map, std::string_view text, const SourceMap::Segment& start)
{
	// Each number is the difference from the same field of the segment before.
	SourceMap::Segment last = start;
	while (!text.empty())
	{
		if (text.front() == ';' || text.front() == ',')
		{
			if (text.front() == ';')
			{
				last.line = RequireMapNumber(last.line + 1);
				last.column = 0;
			}
			text.remove_prefix(1);
			continue;
		}
		std::size_t count = 0;
		const std::array fields{&last.column, &last.source, &last.sourceLine, &last.sourceColumn};
		for (; !text.empty() && text.front() != ';' && text.front() != ','; ++count)
			if (const std::int64_t step = TakeVlq(text); count < fields.size())
				*fields.at(count) = RequireMapNumber(*fields.at(count) + step);
		if (count != 1 && count != 4 && count != 5)
			throw Error("a segment of its mappings has {} numbers, and not 1, 4 or 5", count);
		if (count > 1 && (last.source < start.source || static_cast<std::size_t>(last.source) >= map.sources.size()))
			throw Error("its mappings use a source that it does not list");
		map.segments.push_back(count > 1 ? last : SourceMap::Segment{last.line, last.column});
	}
}

void AddMapSection(SourceMap& map, const json::value& section, const std::string& path, SourceMap::Segment start)
{
	const json::value* sources = FindMapMember(section, "sources");
	const json::value* mappings = FindMapMember(section, "mappings");
	if (!sources || !sources->is_array() || !mappings || !mappings->is_string())
		throw Error(R"(it needs a list of "sources" and a text of "mappings")");
	std::string root(GetMapText(FindMapMember(section, "sourceRoot")));
	root += root.empty() || root.ends_with('/') ? "" : "/";
	const json::value* contents = FindMapMember(section, "sourcesContent");
	start.source = static_cast<std::int32_t>(map.sources.size());
	for (std::size_t i = 0; i < sources->get_array().size(); ++i)
	{
		SourceMap::Source& source = map.sources.emplace_back();
		source.name = ResolveMapUrl(path, root + std::string(GetMapText(&sources->get_array()[i])));
		const json::value* text = contents && contents->is_array() ? contents->get_array().if_contains(i) : nullptr;
		if (text && text->is_string())
			source.text = NormaliseText(std::string(GetMapText(text)));
	}
	AddMappings(map, GetMapText(mappings), start);
}

std::int32_t ReadSectionOffset(const json::value& section, const char* pointer)
{
	json::error_code failure;
	const json::value* value = section.find_pointer(pointer, failure);
	const std::int64_t number = value ? value->to_number<std::int64_t>(failure) : 0;
	return RequireMapNumber(failure ? -1 : number);
}

std::pair<std::int64_t, std::int64_t> PlaceOfSegment(const SourceMap::Segment& segment)
{
	return {segment.line, segment.column};
}

} // namespace

SourceMap SourceMap::Parse(std::string_view text, const std::string& path)
{
	const json::value root = ParseJson(BlankJsonComments(NormaliseText(std::string(text))), {path});
	json::error_code ignored;
	if (const json::value* version = FindMapMember(root, "version"); !version || version->to_number<int>(ignored) != 3)
		throw Error("it is not of version 3");
	SourceMap map;
	if (const json::value* sections = FindMapMember(root, "sections"); sections && sections->is_array())
		for (const json::value& section : sections->get_array())
		{
			const json::value* inner = FindMapMember(section, "map");
			AddMapSection(map, inner ? *inner : section, path,
				{ReadSectionOffset(section, "/offset/line"), ReadSectionOffset(section, "/offset/column")});
		}
	else
		AddMapSection(map, root, path, {});
	std::ranges::stable_sort(map.segments, {}, &PlaceOfSegment);
	return map;
}

const SourceMap::Segment* SourceMap::FindSegment(std::uint32_t line, std::uint32_t column) const
{
	const std::pair place(std::int64_t{line} - 1, std::int64_t{column} - 1);
	auto found = std::ranges::upper_bound(segments, place, {}, &PlaceOfSegment);
	// A place in the indentation has no segment before it, and takes the line's first.
	if (found != segments.begin() && std::prev(found)->line == place.first)
		--found;
	return found != segments.end() && found->line == place.first && found->source != Segment::NoSource ? &*found
																									   : nullptr;
}

std::optional<SourcePosition> SourceMap::FindOriginal(std::uint32_t line, std::uint32_t column) const
{
	const Segment* segment = FindSegment(line, column);
	if (!segment)
		return std::nullopt;
	return SourcePosition{sources[static_cast<std::size_t>(segment->source)].name,
		static_cast<std::uint32_t>(segment->sourceLine + 1),
		column == 0 ? 0 : static_cast<std::uint32_t>(segment->sourceColumn + 1)};
}

std::string EncodeMappings(const std::vector<SourceMap::Segment>& segments)
{
	std::string text;
	SourceMap::Segment last{.source = 0};
	for (const SourceMap::Segment& segment : segments)
	{
		if (segment.line > last.line)
		{
			text.append(static_cast<std::size_t>(segment.line - last.line), ';');
			last.line = segment.line;
			last.column = 0;
		}
		else if (!text.empty())
			text += ',';
		PutVlq(text, segment.column - last.column);
		last.column = segment.column;
		if (segment.source == SourceMap::Segment::NoSource)
			continue;
		PutVlq(text, segment.source - last.source);
		PutVlq(text, segment.sourceLine - last.sourceLine);
		PutVlq(text, segment.sourceColumn - last.sourceColumn);
		last = segment;
	}
	return text;
}

std::optional<SourceMapLink> SourceMapLink::Find(std::string_view script)
{
	constexpr std::string_view Key = "sourceMappingURL=";
	while (!script.empty())
	{
		const std::size_t start = script.rfind('\n') + 1;
		const std::string_view last = Trim(script.substr(start));
		if (!last.empty() && !last.starts_with("//"))
			break;
		if (last.starts_with("//#") || last.starts_with("//@"))
			if (const std::string_view rest = Trim(last.substr(3)); rest.starts_with(Key))
				return SourceMapLink{std::string(rest.substr(Key.size())),
					static_cast<std::uint32_t>(std::ranges::count(script, '\n') + 1)};
		script = script.substr(0, start == 0 ? 0 : start - 1);
	}
	return std::nullopt;
}

std::string SourceMapLink::Decode() const
{
	const std::size_t comma = url.find(',');
	if (comma == std::string::npos)
		throw Error("its data URL has no comma");
	const std::string data = DecodePercents(std::string_view(url).substr(comma + 1));
	return std::string_view(url).substr(0, comma).ends_with(";base64") ? DecodeBase64(data) : data;
}

std::string SourceMapLink::Resolve(const std::string& script) const
{
	return ResolveMapUrl(script, url);
}

} // namespace maniple
