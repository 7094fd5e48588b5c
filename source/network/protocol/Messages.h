#pragma once

#include "network/protocol/PlayerRequests.h"

/// The messages that admit a client and keep a match in step, and the lists of all messages in each direction.
///
/// A feature for players, such as chat, belongs in PlayerRequests.h, where one struct holds fields and handlers.
/// A message here goes to one of the server's or the client's parts, by `HostSession::Dispatch` or
/// `ClientSession::Dispatch`. Neither compiles if a listed message has no handler.
namespace maniple::protocol
{

/// One piece of a payload that is too large for a client's message, or that must not hold up the ticks. See Chunks.h.
struct Chunk
{
	std::uint32_t transfer = 0;
	std::uint64_t total = 0; ///< The size of the whole payload, in bytes.
	Bytes<limits::ChunkBytes> bytes;
};
MANIPLE_FIELDS(Chunk, transfer, total, bytes)

// From a client, before it is admitted.

/// `Hello` must keep number 0 and this one field, so that any two releases can tell that they differ.
struct Hello
{
	ShortText version;
};
MANIPLE_FIELDS(Hello, version)

/// Asks for `Info`, in place of joining.
struct InfoRequest
{
};
MANIPLE_FIELDS(InfoRequest)

struct JoinRequest
{
	Name name;
	ShortText proof; ///< From `MakePasswordProof`; empty if there is no password.
	bool observes = false;
	PlayerId seat = 0; ///< The seat that is wanted; 0 for any.
	ShortText token; ///< Reclaims the seat that it was granted with, even from a live connection.
	bool needsToken = false; ///< Refuse the client if `token` fits no seat.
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

/// Says whether the client's mods match the host's `Content`.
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

/// A command for the simulation. The host marks it with the sender's seat.
struct PlayerCommand
{
	std::uint32_t match = 0; ///< As in `InitialState`.
	std::uint32_t tick = 0; ///< The tick to run it in; 0 for the next one.
	Bytes<limits::CommandBytes> command; ///< JSON.
};
MANIPLE_FIELDS(PlayerCommand, match, tick, command)

/// The hashes of consecutive ticks from `firstTick` on. A client's first hash is that of its `InitialState`.
struct Hashes
{
	std::uint32_t epoch = 0;
	std::uint32_t firstTick = 0;
	List<Digest, 2 * limits::MaxLeadTicks + 1> hashes;
};
MANIPLE_FIELDS(Hashes, epoch, firstTick, hashes)

/// Answers a `SyncQuestion` about a tick whose state the client no longer has.
struct StateNotKept
{
};
MANIPLE_FIELDS(StateNotKept)

using EngineClientMessages = std::variant<Hello, InfoRequest, JoinRequest, ModRequest, ContentReport, Leave,
	PlayerCommand, Hashes, StateNotKept, Chunk>;

/// All that a client may send. A message's place in the list is its number on the wire.
using ClientMessage = boost::mp11::mp_append<EngineClientMessages, PlayerRequests>;

// From the server.

/// Ends the connection, and says why. It must keep number 0 and these fields, so that a client of any release can show
/// why it was refused.
struct Disconnect
{
	bool failed = false;
	LongText reason;
};
MANIPLE_FIELDS(Disconnect, failed, reason)

/// The answer to `Hello`: what the client needs to prove the password, and to compare script engines.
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
	ShortText hash; ///< Of the mod's simulation files.
	ShortText mapHash; ///< Of the mod's maps.
	Path location; ///< The mod's path; sent only to a client on the host's own machine.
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
	List<Path, 1'000'000> reloaded; ///< Files whose text comes with the snapshot, so a joiner's may differ.
};
MANIPLE_FIELDS(Content, mods, tickMs, files, reloaded)

struct ModOffer
{
	std::uint32_t mod = 0;
	std::uint64_t size = 0;
	ShortText hash; ///< Of its zip.
	LongText refusal; ///< Why the mod cannot be downloaded; empty if it can.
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
	ShortText key; ///< The holder's key. Every machine saves it, with `tokenHash`.
	ShortText tokenHash;
	std::uint32_t team = 0;
	bool ready = false;
	Json<(16 << 10)> options;
	std::uint32_t latency = 0; ///< Milliseconds.
	std::uint32_t agreed = 0;
};
MANIPLE_FIELDS(SeatStatus, player, name, state, computer, key, tokenHash, team, ready, options, latency, agreed)

/// The state of the lobby and the seats. The host sends it after each change, and once a second.
struct Status
{
	ShortText game;
	std::uint32_t match = 0; ///< As in `InitialState`; 0 in the lobby.
	std::uint16_t port = 0;
	List<SeatStatus, MaxPlayers> seats;
	List<Name, limits::Observers> observers;
	Settings settings;
	bool isSave = false;
	bool waits = false; ///< Whether the match waits for a player who has dropped.
	PlayerId absent = 0; ///< A seat whose holder is not playing; 0 for none.
};
MANIPLE_FIELDS(Status, game, match, port, seats, observers, settings, isSave, waits, absent)

/// The answer to `InfoRequest`, which needs no password. A server that has a password leaves out the players' names.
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

/// The state from which a client plays on. For a new match, the client builds it from `attributes` and `content`.
/// Otherwise a snapshot follows in chunks.
struct InitialState
{
	std::uint32_t epoch = 0; ///< Counts the states sent to this client; also the snapshot's transfer.
	std::uint32_t match = 0; ///< Counts the server's matches.
	std::uint32_t tick = 0;
	std::uint32_t firstTick = 0; ///< The tick at which the host began the match.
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
	Bytes<limits::StateBytes> computers; ///< At a checkpoint, the computer players' states, compressed.
};
MANIPLE_FIELDS(Tick, tick, checked, input, computers)

/// The last of the receiver's ticks whose hash was right. It is sent when no `Tick` is due to carry that.
struct Checked
{
	std::uint32_t tick = 0;
};
MANIPLE_FIELDS(Checked, tick)

/// Asks about one node of a tick's hash tree; see DesyncSearch.h. The answer comes in chunks.
struct SyncQuestion
{
	std::uint32_t transfer = 0;
	std::uint32_t tick = 0;
	List<Path, 3> path;
};
MANIPLE_FIELDS(SyncQuestion, transfer, tick, path)

/// Asks for the whole state of the tick that the last `SyncQuestion` was about.
struct StateRequest
{
	std::uint32_t transfer = 0;
};
MANIPLE_FIELDS(StateRequest, transfer)

/// A line of text for the client's user.
struct Notice
{
	LongText text;
	bool isDesync = false;
};
MANIPLE_FIELDS(Notice, text, isDesync)

/// A player's request, as the host passes it on to every client.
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

/// Whether a request has a handler named `OnEveryMachine`, and so is relayed.
template<class Request>
concept IsRelayed = requires
{
	&Request::OnEveryMachine;
};

template<class Request>
using IsRelayedTrait = std::bool_constant<IsRelayed<Request>>;

using EngineServerMessages = std::variant<Disconnect, Challenge, Content, ModOffer, SeatGranted, Status, Info,
	InitialState, Tick, Checked, SyncQuestion, StateRequest, Notice, Chunk>;

using RelayedRequests = boost::mp11::mp_transform<Relayed, boost::mp11::mp_filter<IsRelayedTrait, PlayerRequests>>;

/// `MatchOver` keeps this number on the wire, however many requests are relayed.
constexpr std::size_t MatchOverNumber = 18;

/// All that the server may send. A message's place in the list is its number on the wire.
using ServerMessage =
	boost::mp11::mp_insert_c<boost::mp11::mp_append<EngineServerMessages, RelayedRequests>, MatchOverNumber, MatchOver>;

std::string Encode(const ClientMessage& message);
std::string Encode(const ServerMessage& message);

/// Both decoders throw an `Error` that says what is wrong with the bytes.
ClientMessage DecodeClientMessage(std::string_view bytes);
ServerMessage DecodeServerMessage(std::string_view bytes);

/// "player 2", or "observer".
std::string DescribeSeat(PlayerId seat);

} // namespace maniple::protocol
