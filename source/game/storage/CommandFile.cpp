#include "game/storage/CommandFile.h"

#include "core/Text.h"
#include "files/Disk.h"
#include "files/PlainText.h"

#include <sstream>

namespace maniple
{
namespace
{

constexpr std::string_view Example = R"({"tick": 1, "player": 1, "command": {"type": "stop"}})";

template<class Integer>
Integer ReadInteger(const json::object& line, const char* key, const SourcePosition& where)
{
	json::error_code wrong;
	const Integer number = line.at(key).to_number<Integer>(wrong);
	if (wrong)
		throw Error(where, "\"{}\" is {}, but must be a whole number from {} to {}", key, SerializeJson(line.at(key)),
			std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max());
	return number;
}

} // namespace

CommandSchedule ReadCommandFile(const std::filesystem::path& path)
{
	const std::vector<std::string> keys{"tick", "player", "command"};
	std::istringstream lines(BlankJsonComments(NormaliseText(ReadFile(path))));
	CommandSchedule schedule;
	SourcePosition where{path.string(), 0, 1};
	for (std::string text; std::getline(lines, text);)
	{
		++where.line;
		if (Trim(text).empty())
			continue;
		if (Trim(text) == "[" || Trim(text) == "{")
			throw Error(where, "write each command on one line of its own, as {}", Example);
		const json::value line = ParseJson(text, where);
		for (const std::string& key : keys)
			if (!line.is_object() || !line.get_object().contains(key))
				throw Error(where, "this line has no \"{}\"; write each as {}", key, Example);
		const json::object& fields = line.get_object();
		schedule[std::max(ReadInteger<std::uint32_t>(fields, "tick", where), 1U)].push_back(
			{ReadInteger<PlayerId>(fields, "player", where), SerializeJson(fields.at("command"))});
	}
	return schedule;
}

} // namespace maniple
