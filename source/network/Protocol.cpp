#include "network/Protocol.h"

#include "game/storage/FileFormat.h"

#include <boost/locale/utf.hpp>

namespace maniple
{

std::string MakePacket(Packet kind, std::string_view payload)
{
	return static_cast<char>(kind) + std::string(payload);
}

std::string MakeControl(const json::object& message)
{
	return MakePacket(Packet::Control, json::serialize(message));
}

Control::Control(std::string_view payload) : fields(ReadHeader(payload)) {}

const json::value& Control::Get(const char* key) const
{
	static const json::value missing;
	const json::value* value = fields.if_contains(key);
	return value ? *value : missing;
}

std::string Control::Text(const char* key) const
{
	if (!Get(key).is_string())
		throw DamagedData(fmt::format("{} is no text", key));
	return std::string(Get(key).get_string());
}

std::uint32_t Control::Whole(const char* key) const
{
	json::error_code wrong;
	const auto number = Get(key).to_number<std::uint32_t>(wrong);
	if (wrong)
		throw DamagedData(fmt::format("{} is no whole number", key));
	return number;
}

double Control::Number(const char* key) const
{
	if (!Get(key).is_number() || !std::isfinite(Get(key).to_number<double>()))
		throw DamagedData(fmt::format("{} is no number", key));
	return Get(key).to_number<double>();
}

std::string EncodeTick(const ReplayTick& tick)
{
	ByteWriter out;
	out.PutVarint(tick.reloads.size());
	for (const FileChanges& changes : tick.reloads)
		WriteChanges(out, changes);
	WriteCommands(out, tick.commands);
	return std::string(out.View());
}

ReplayTick DecodeTick(ByteReader& in)
{
	ReplayTick tick;
	for (std::uint64_t left = in.GetVarint(); left > 0; --left)
		tick.reloads.push_back(ReadChanges(in));
	tick.commands = ReadCommands(in);
	return tick;
}

std::string ToPlainText(std::string_view text, std::size_t longest)
{
	namespace utf = boost::locale::utf;
	std::string plain;
	for (const char* at = text.begin(); at != text.end() && longest > 0; --longest)
	{
		const utf::code_point point = utf::utf_traits<char>::decode(at, text.end());
		const bool isControl = point < 0x20 || (point >= 0x7F && point < 0xA0) || point == 0x200E || point == 0x200F ||
			(point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069) || point > 0x10FFFF;
		utf::utf_traits<char>::encode(isControl ? '?' : point, std::back_inserter(plain));
	}
	return plain;
}

std::string DescribeSeat(PlayerId seat)
{
	return seat > 0 ? fmt::format("player {}", seat) : "observer";
}

} // namespace maniple
