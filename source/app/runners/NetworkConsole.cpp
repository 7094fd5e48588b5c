#include "app/runners/NetworkConsole.h"

#include "app/cli/Options.h"
#include "core/Text.h"

#include <cmath>

namespace maniple
{
namespace
{

double ParseCoordinate(const std::string& word)
{
	const std::optional<json::value> number = TryParseJson(word);
	if (!number || !number->is_number() || !std::isfinite(number->to_number<double>()))
		throw Error("a flare needs two numbers, and {} is none", Quote(word));
	return number->to_number<double>();
}

/// The rest of a line after so many words, with the spaces within it kept.
std::string TextAfter(std::string_view line, std::size_t words)
{
	for (; words > 0; --words)
		line = Trim(line).substr(std::min(Trim(line).find_first_of(" \t"), Trim(line).size()));
	return std::string(Trim(line));
}

protocol::Request ParseSeatLine(const std::string& line, const std::vector<std::string>& words)
{
	const auto player =
		static_cast<PlayerId>(std::min<std::uint32_t>(ParseInteger(words[1], "the seat", 1), INT32_MAX));
	if (words.size() == 2)
		return protocol::ChooseSeat{player};
	if (words.size() == 3 && words[2] == "open")
		return protocol::SeatComputer{player, ""};
	if (words.size() <= 4 && words[2] == "computer")
		return protocol::SeatComputer{player, words.size() == 4 ? words[3] : "default"};
	return protocol::GiveSeat{player, TextAfter(line, 2)};
}

} // namespace

protocol::Request ParseConsoleLine(const std::string& line)
{
	const std::vector<std::string> words = SplitWords(line);
	const std::string& verb = words.front();
	if (verb == "say")
		return protocol::Chat{TextAfter(line, 1)};
	if (verb == "pause" || verb == "resume")
		return protocol::Pause{verb == "pause"};
	if (verb == "speed" && words.size() == 2)
		return protocol::Speed{words[1] == "max" ? FullSpeed : ParseInteger(words[1], "the speed", 1)};
	if (verb == "flare" && words.size() == 3)
		return protocol::Flare{ParseCoordinate(words[1]), ParseCoordinate(words[2])};
	if (verb == "wait" || verb == "continue")
		return protocol::SetWaiting{verb == "wait"};
	if (verb == "start")
		return protocol::StartMatch();
	if ((verb == "kick" || verb == "ban") && words.size() > 1)
		return protocol::Kick{TextAfter(line, 1), verb == "ban"};
	if (verb == "unban" && words.size() > 1)
		return protocol::Unban{TextAfter(line, 1)};
	if (verb == "seat" && words.size() > 1)
		return ParseSeatLine(line, words);
	throw Error("write say TEXT, pause, resume, speed PERCENT, flare X Z, start, wait, continue, kick WHO, ban WHO, "
				"unban NAME, seat N, seat N WHO, seat N computer NAME or seat N open");
}

} // namespace maniple
