#include "network/Protocol.h"

#include "game/storage/FileFormat.h"
#include "serialization/Compression.h"

#include <boost/locale/utf.hpp>
#include <charconv>

namespace maniple
{

std::string MakePacket(Packet kind, std::string_view payload)
{
	return static_cast<char>(kind) + std::string(payload);
}

std::string MakeControl(const json::object& message)
{
	return MakePacket(Packet::Control, SerializeJson(message));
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

std::string EncodeTick(const SentTick& tick)
{
	ByteWriter computers;
	WriteComputerStates(computers, tick.computers);
	ByteWriter out;
	out.PutText(tick.computers.empty() ? "" : Compress(computers.View()));
	tick.input.Write(out);
	return std::string(out.View());
}

SentTick DecodeTick(ByteReader& in)
{
	SentTick tick;
	if (const std::string_view packed = in.GetText(); !packed.empty())
	{
		const std::string bytes = Decompress(packed);
		ByteReader computers(bytes);
		tick.computers = ReadComputerStates(computers);
	}
	tick.input = TickInput::Read(in);
	return tick;
}

json::object ContentToJson(const Manifest& manifest, const FileChanges& reloaded)
{
	json::object files;
	for (const auto& [path, digest] : manifest.files)
		files[path] = digest.ToHex();
	for (const auto& [path, text] : reloaded)
		files[path] = nullptr;
	return {{"tickMs", manifest.tickMs}, {"files", files}};
}

std::string CompareWithHost(const json::value& content, const FileSystem& own)
{
	const Control fields(content.is_object() ? content.get_object() : json::object());
	if (!fields.Get("files").is_object())
		throw DamagedData("the host listed no files");
	const json::object& files = fields.Get("files").get_object();
	Manifest manifest{fields.Whole("tickMs"), {}};
	for (const auto& [path, digest] : files)
		if (const json::string* hex = digest.if_string(); hex && hex->size() == 32)
		{
			Digest& parsed = manifest.files[std::string(path)];
			std::from_chars(hex->data(), hex->data() + 16, parsed.high, 16);
			std::from_chars(hex->data() + 16, hex->data() + 32, parsed.low, 16);
		}
	return CompareContent(manifest, "on the host", own, [&](std::string_view path) {
		// Computer players run on the host alone.
		return !(path.starts_with("simulation/ai/") && path.ends_with(".js")) &&
			!(files.contains(path) && files.at(path).is_null());
	});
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
