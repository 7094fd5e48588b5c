#pragma once

#include "network/protocol/Codec.h"
#include "network/protocol/Limits.h"
#include "simulation/Players.h"

/// Every message of the network game. To add one, declare it here, and add it to the end of its side's variant.
namespace maniple::protocol
{

using Name = Text<limits::NameLength>;
using LongText = Text<limits::NoticeLength>;
using ShortText = Text<128>; ///< A name of a mod, a map or a setting; a key, a secret or a hash, in hex.
using Path = Bytes<4096>;
using Settings = Json<(1 << 20)>;
using EngineFingerprint = Json<2048>; ///< The fingerprint of a script engine.

/// A piece of something that is too large for a client's message, or that the match should not wait for.
struct Chunk
{
	std::uint32_t transfer = 0;
	std::uint64_t total = 0; ///< Bytes of the whole.
	Bytes<limits::ChunkBytes> bytes;
};
MANIPLE_FIELDS(Chunk, transfer, total, bytes)

// From a client, before it is admitted.

/// It stays the first message, with this one field, so that any two releases can tell that they differ.
struct Hello
{
	ShortText version;
};
MANIPLE_FIELDS(Hello, version)

struct InfoRequest
{
};
MANIPLE_FIELDS(InfoRequest)

struct JoinRequest
{
	Name name;
	ShortText proof; ///< Of the password.
	bool observes = false;
	PlayerId seat = 0; ///< 0 for any.
	ShortText token; ///< It reclaims a seat, even from a live connection.
	bool needsToken = false; ///< No other seat will do.
	EngineFingerprint behaviour;
};
MANIPLE_FIELDS(JoinRequest, name, proof, observes, seat, token, needsToken, behaviour)

/// Asks for a `ModOffer`, or else for the chunks of the mod that was offered.
struct ModRequest
{
	std::uint32_t mod = 0; ///< Its place in `Content::mods`.
	bool wantsChunks = false;
};
MANIPLE_FIELDS(ModRequest, mod, wantsChunks)

struct ContentReport
{
	LongText differences; ///< Empty if there are none.
};
MANIPLE_FIELDS(ContentReport, differences)

struct Leave
{
	LongText reason;
};
MANIPLE_FIELDS(Leave, reason)

// From a client in the match.

struct PlayerCommand
{
	std::uint32_t match = 0; ///< As in `InitialState`.
	std::uint32_t tick = 0; ///< 0 for the next.
	Bytes<limits::CommandBytes> command; ///< JSON.
};
MANIPLE_FIELDS(PlayerCommand, match, tick, command)

/// The first is that of the state which `InitialState` gave.
struct Hashes
{
	std::uint32_t epoch = 0;
	std::uint32_t firstTick = 0;
	List<Digest, 2 * limits::MaxLeadTicks + 1> hashes;
};
MANIPLE_FIELDS(Hashes, epoch, firstTick, hashes)

/// In place of the chunks that answer a `SyncQuestion`.
struct StateNotKept
{
};
MANIPLE_FIELDS(StateNotKept)

// What a person asks for, in the window or on the console. `Type` is how the window's menus name it.

struct Chat
{
	static constexpr std::string_view Type = "chat";
	Text<limits::ChatLength> text;
};
MANIPLE_FIELDS(Chat, text)

struct Flare
{
	static constexpr std::string_view Type = "flare";
	double x = 0;
	double z = 0;
};
MANIPLE_FIELDS(Flare, x, z)

struct Pause
{
	static constexpr std::string_view Type = "pause";
	bool paused = false;
};
MANIPLE_FIELDS(Pause, paused)

struct Speed
{
	static constexpr std::string_view Type = "speed";
	std::uint32_t percent = 0;
};
MANIPLE_FIELDS(Speed, percent)

struct Ready
{
	static constexpr std::string_view Type = "ready";
	bool ready = false;
};
MANIPLE_FIELDS(Ready, ready)

struct ChooseSeat
{
	static constexpr std::string_view Type = "sit";
	PlayerId player = 0;
};
MANIPLE_FIELDS(ChooseSeat, player)

/// Only the host chooses for another seat than its own, as in the next.
struct ChooseTeam
{
	static constexpr std::string_view Type = "team";
	PlayerId player = 0;
	std::uint32_t team = 0;
};
MANIPLE_FIELDS(ChooseTeam, player, team)

struct ChooseOption
{
	static constexpr std::string_view Type = "option";
	PlayerId player = 0;
	ShortText key;
	Json<1024> value;
};
MANIPLE_FIELDS(ChooseOption, player, key, value)

using ClientMessage = std::variant<Hello, InfoRequest, JoinRequest, ModRequest, ContentReport, Leave, PlayerCommand, Hashes,
	StateNotKept, Chunk, Chat, Flare, Pause, Speed, Ready, ChooseSeat, ChooseTeam, ChooseOption>;

// From the server.

/// It stays the first message, with these fields, so that a client of any release can show why it was refused.
struct Disconnect
{
	bool failed = false;
	LongText reason;
};
MANIPLE_FIELDS(Disconnect, failed, reason)

struct Challenge
{
	bool needsPassword = false;
	ShortText salt;
	ShortText nonce;
	EngineFingerprint behaviour;
};
MANIPLE_FIELDS(Challenge, needsPassword, salt, nonce, behaviour)

struct ModEntry
{
	ShortText name;
	ShortText version;
	ShortText hash; ///< Of its rule files, as are `mapHash` those of its maps.
	ShortText mapHash;
	Path location; ///< Only for a client on the host's own machine.
};
MANIPLE_FIELDS(ModEntry, name, version, hash, mapHash, location)

struct FileEntry
{
	Path path;
	Digest digest;
};
MANIPLE_FIELDS(FileEntry, path, digest)

/// The match's manifest.
struct Content
{
	List<ModEntry, limits::Mods> mods;
	std::uint32_t tickMs = 0;
	List<FileEntry, 1'000'000> files;
	List<Path, 1'000'000> reloaded; ///< A joiner is sent their text, so its own does not matter.
};
MANIPLE_FIELDS(Content, mods, tickMs, files, reloaded)

struct ModOffer
{
	std::uint32_t mod = 0;
	std::uint64_t size = 0;
	ShortText hash; ///< Of its zip.
	LongText refusal; ///< Why it cannot be had; empty if it can.
};
MANIPLE_FIELDS(ModOffer, mod, size, hash, refusal)

struct SeatGranted
{
	PlayerId seat = 0; ///< 0 for an observer.
	ShortText token;
	bool hostWatches = false;
};
MANIPLE_FIELDS(SeatGranted, seat, token, hostWatches)

struct SeatStatus
{
	PlayerId player = 0;
	Name name;
	ShortText state; ///< open, computer, here or dropped.
	ShortText computer;
	ShortText key; ///< Of its holder. With `tokenHash` it goes into every machine's saves.
	ShortText tokenHash;
	std::uint32_t team = 0;
	bool ready = false;
	Json<(16 << 10)> options;
	std::uint32_t latency = 0; ///< Milliseconds.
	std::uint32_t agreed = 0;
};
MANIPLE_FIELDS(SeatStatus, player, name, state, computer, key, tokenHash, team, ready, options, latency, agreed)

struct Status
{
	ShortText game;
	std::uint32_t match = 0; ///< As in `InitialState`; 0 in the lobby.
	std::uint16_t port = 0;
	List<SeatStatus, MaxPlayers> seats;
	List<Name, limits::Observers> observers;
	Settings settings;
	bool isSave = false;
	bool waits = false; ///< For a player who has dropped.
	PlayerId absent = 0;
};
MANIPLE_FIELDS(Status, game, match, port, seats, observers, settings, isSave, waits, absent)

/// The answer to `InfoRequest`, which needs no password. With one, it names nobody.
struct Info
{
	ShortText version;
	List<ShortText, limits::Mods> mods; ///< Each with its version.
	ShortText map;
	bool isPlaying = false;
	std::uint32_t tick = 0;
	bool needsPassword = false;
	List<SeatStatus, MaxPlayers> seats;
	std::uint32_t observers = 0;
};
MANIPLE_FIELDS(Info, version, mods, map, isPlaying, tick, needsPassword, seats, observers)

/// A state to play on from: a new match with these attributes and content, or else the chunks of a save.
struct InitialState
{
	std::uint32_t epoch = 0; ///< It counts these messages, and is the number of that transfer.
	std::uint32_t match = 0; ///< It counts the server's matches.
	std::uint32_t tick = 0;
	std::uint32_t firstTick = 0; ///< Where the host began.
	std::uint32_t speed = 0;
	bool paused = false;
	bool keepGoing = false;
	Json<(64 << 20)> attributes;
	Content content;
};
MANIPLE_FIELDS(InitialState, epoch, match, tick, firstTick, speed, paused, keepGoing, attributes, content)

struct Tick
{
	std::uint32_t tick = 0;
	std::uint32_t checked = 0; ///< The last of the receiver's ticks whose hash was right.
	Bytes<limits::ServerMessageBytes> input; ///< A `TickInput`.
	Bytes<limits::StateBytes> computers; ///< At a checkpoint: their states after the tick, compressed.
};
MANIPLE_FIELDS(Tick, tick, checked, input, computers)

struct Checked
{
	std::uint32_t tick = 0;
};
MANIPLE_FIELDS(Checked, tick)

/// See DesyncSearch.h. The answer comes in chunks.
struct SyncQuestion
{
	std::uint32_t transfer = 0;
	std::uint32_t tick = 0;
	List<Path, 3> path;
};
MANIPLE_FIELDS(SyncQuestion, transfer, tick, path)

/// Asks for all of the state that the questions were about.
struct StateRequest
{
	std::uint32_t transfer = 0;
};
MANIPLE_FIELDS(StateRequest, transfer)

struct Notice
{
	LongText text;
	bool isDesync = false;
};
MANIPLE_FIELDS(Notice, text, isDesync)

/// A request that the host has passed on. It takes effect between the same two ticks on every machine.
template<class Request>
struct Relayed
{
	Text<2 * limits::NameLength> from;
	PlayerId player = 0;
	Request request;

	BOOST_DESCRIBE_CLASS(Relayed, (), (from, player, request), (), ())
};

/// The server goes back to its lobby.
struct MatchOver
{
};
MANIPLE_FIELDS(MatchOver)

using ServerMessage = std::variant<Disconnect, Challenge, Content, ModOffer, SeatGranted, Status, Info, InitialState, Tick, Checked,
	SyncQuestion, StateRequest, Notice, Chunk, Relayed<Chat>, Relayed<Flare>, Relayed<Pause>, Relayed<Speed>, MatchOver>;

std::string Encode(const ClientMessage& message);
std::string Encode(const ServerMessage& message);

/// These throw an `Error` that says what is wrong.
ClientMessage DecodeClientMessage(std::string_view bytes);
ServerMessage DecodeServerMessage(std::string_view bytes);

/// "player 2", or "observer".
std::string DescribeSeat(PlayerId seat);

} // namespace maniple::protocol
