#include "files/JsonOutline.h"

#include "core/Text.h"
#include "files/Json.h"

#include <algorithm>
#include <unordered_map>

namespace maniple
{
namespace
{

/// Finds the bounds of the values in a text that is known to be valid JSON. Boost's parser does not tell them.
class Outliner
{
public:
	explicit Outliner(std::string_view valid) : text(valid) {}

	JsonOutline Read(bool hasKey)
	{
		SkipSeparators();
		JsonOutline value;
		value.line = line;
		value.column = static_cast<std::uint32_t>(at - lineStart + 1);
		if (hasKey)
		{
			const std::string_view key = value.writtenKey = TakeString();
			value.key = key.find('\\') == std::string_view::npos ? std::string(key.substr(1, key.size() - 2))
																 : std::string(ParseJson(key, {}).as_string());
			SkipSeparators();
		}
		const std::size_t start = at;
		if (text[at] == '{' || text[at] == '[')
			ReadChildren(value.children);
		else if (text[at] == '"')
			TakeString();
		else
			at = std::min(text.find_first_of(",]} \t\r\n", at), text.size());
		value.text = text.substr(start, at - start);
		return value;
	}

private:
	void ReadChildren(std::vector<JsonOutline>& children)
	{
		const bool isObject = text[at++] == '{';
		std::unordered_map<std::string, std::size_t> places;
		for (SkipSeparators(); text[at] != '}' && text[at] != ']'; SkipSeparators())
		{
			JsonOutline child = Read(isObject);
			const std::size_t place =
				isObject ? places.try_emplace(child.key, children.size()).first->second : children.size();
			(place < children.size() ? children[place] : children.emplace_back()) = std::move(child);
		}
		++at;
	}

	std::string_view TakeString()
	{
		const std::size_t start = at++;
		while (text[at] != '"')
			at += text[at] == '\\' ? 2U : 1U;
		return text.substr(start, ++at - start);
	}

	void SkipSeparators()
	{
		for (; text[at] <= ' ' || text[at] == ',' || text[at] == ':'; ++at)
			if (text[at] == '\n')
			{
				++line;
				lineStart = at + 1;
			}
	}

	std::string_view text;
	std::size_t at = 0;
	std::size_t lineStart = 0;
	std::uint32_t line = 1;
};

} // namespace

const JsonOutline* JsonOutline::Find(std::string_view name) const
{
	const auto found = std::ranges::find(children, name, &JsonOutline::key);
	return IsObject() && found != children.end() ? &*found : nullptr;
}

JsonOutline OutlineJson(std::string_view text, const std::string& file)
{
	ParseJson(text, {file});
	return Outliner(SkipByteOrderMark(text)).Read(false);
}

} // namespace maniple
