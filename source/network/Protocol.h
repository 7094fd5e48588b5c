#pragma once

#include "game/storage/SaveFile.h"
#include "simulation/TickInput.h"

/// What host and clients say to each other. docs/hosting.md states the limits.
namespace maniple
{

namespace limits
{

constexpr PlayerId Players = 8;
constexpr std::size_t Observers = 24;
constexpr std::size_t Strangers = 40; ///< Connected and not yet admitted. One more pushes out the oldest.
constexpr std::size_t Connections = 128;
constexpr std::size_t ClientPacketBytes = 64 << 10;
constexpr std::size_t HostPacketBytes = 32 << 20;
constexpr std::size_t ChunkBytes = 16 << 10;
constexpr std::size_t StateBytes = 256 << 20; ///< Compressed.
constexpr std::size_t CommandBytes = 8 << 10;
constexpr std::size_t WaitingCommands = 5000;
constexpr double CommandsASecond = 200; ///< With a burst of five seconds' worth, as for the next.
constexpr double RemarksASecond = 5;
constexpr std::size_t NameLength = 24;
constexpr std::size_t ChatLength = 200;
constexpr std::uint32_t SilenceMs = 10000;
constexpr double HandshakeSeconds = 15;

/// The most ticks that the host runs past the last one agreed. It is less where their states would pass the next.
constexpr std::uint32_t Lead = 256;
constexpr std::size_t HistoryBytes = 256 << 20;

} // namespace limits

/// The first byte of a packet.
enum class Packet : std::uint8_t
{
	Control = 'c', ///< A JSON object with a `type`.
	Tick = 't', ///< From the host: the tick, the last one of the client's that it has checked, reloads, commands.
	Chunk = 'k', ///< A piece of the state that a `state` message has announced.
	Order = 'o', ///< From a client: the tick wanted, or 0 for the next, and JSON.
	Hashes = 'h', ///< From a client: the epoch, the first tick, and a digest for each.
	Question = 'q', ///< See DesyncSearch.h, as for the next.
	Answer = 'a'
};

std::string MakePacket(Packet kind, std::string_view payload);
std::string MakeControl(const json::object& message);

/// A control message. Its getters throw `DamagedData`.
class Control
{
public:
	explicit Control(std::string_view payload);
	explicit Control(json::object message) : fields(std::move(message)) {}

	std::string Text(const char* key) const;
	std::uint32_t Whole(const char* key) const;
	double Number(const char* key) const;
	bool Flag(const char* key) const { return Get(key) == true; }

	/// Null if it is missing.
	const json::value& Get(const char* key) const;

	const json::object fields;
};

struct SentTick
{
	TickInput input;
	ComputerStates computers; ///< After the tick, at a checkpoint.
};

std::string EncodeTick(const SentTick& tick);
SentTick DecodeTick(ByteReader& in);

/// A manifest, for a control message. Null digests stand for the `reloaded` files, whose text a joiner is sent.
json::object ContentToJson(const Manifest& manifest, const FileChanges& reloaded);

/// How this machine's files depart from such a manifest; empty if they do not.
std::string CompareWithHost(const json::value& content, const FileSystem& own);

/// Without control characters or marks that change the direction of text, and at most `longest` characters.
std::string ToPlainText(std::string_view text, std::size_t longest);

/// "player 2", or "observer".
std::string DescribeSeat(PlayerId seat);

} // namespace maniple
