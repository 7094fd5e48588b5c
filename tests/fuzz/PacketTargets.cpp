// Fuzz targets for the message decoder, and for a host and a client on a network in memory with the fuzzer as their
// peer. For the host and the client, each part of an input is one message.

#include "Targets.h"
#include "files/ModPacker.h"
#include "network/client/ClientSession.h"
#include "network/match/Content.h"
#include "network/match/Crypto.h"
#include "network/server/HostSession.h"
#include "network/transport/MemoryNetwork.h"
#include "serialization/Compression.h"

namespace maniple::fuzz
{
namespace
{

using namespace protocol;

const Address Server{"server", 1};

template<class Message>
std::string JoinMessages(const std::vector<Message>& messages)
{
	std::vector<std::string> parts;
	for (const Message& message : messages)
		parts.push_back(Encode(message));
	return JoinParts(parts);
}

void Pass(MemoryNetwork& network, NetworkSession& session, int rounds)
{
	while (rounds-- > 0)
	{
		network.Advance(0.05);
		session.Advance(0.05, [] { return true; });
	}
}

/// A host that serves many inputs, because starting a match takes far longer than handling a message.
class ReusedHost
{
public:
	/// With two seats the host stays in its lobby. With one, the match starts when the first client is ready.
	explicit ReusedHost(PlayerId seats)
	{
		HostOptions options;
		options.identity = {"", "host"};
		options.headless = options.dedicated = true;
		options.address = Server;
		options.joiners = seats;
		options.attributes = MakeAttributes();
		options.record = GetScratchFolder() / "host.replay";
		options.reports = GetScratchFolder() / "reports";
		options.maxRepairs = UINT32_MAX;
		host = std::make_unique<HostSession>(GetContext(), options, GetGame(), network);
	}

	bool NeedsReplacing() const { return visits > 300; }

	void Visit(bool joinsFirst, const std::vector<std::string_view>& messages)
	{
		++visits;
		const std::unique_ptr<Transport> client = network.Connect(Server, {"", "guest"});
		const auto send = [&](std::string message) {
			client->Send(ServerPeer, Lane::Match, std::move(message));
			Pass(network, *host, 1);
		};
		Pass(network, *host, 1);
		if (joinsFirst)
			for (const ClientMessage& message :
				std::vector<ClientMessage>{Hello{MANIPLE_VERSION}, JoinRequest{"a"}, ContentReport(), Ready{true}})
				send(Encode(message));
		for (const std::string_view message : messages)
			send(std::string(message));
		client->Close();
		Pass(network, *host, 2);
		if (host->GetOutcome())
			throw std::logic_error("a guest has ended the match");
	}

private:
	MemoryNetwork network{1};
	int visits = 0;
	std::unique_ptr<HostSession> host;
};

/// The bits of the first byte say whether the host is in its lobby, whether the client is admitted before its messages,
/// and whether the host is new, so that its ticks are known.
void ServeClient(std::string_view input)
{
	static std::array<std::optional<ReusedHost>, 2> hosts;
	ByteReader in(input);
	const auto mode = in.Get<std::uint8_t>();
	std::optional<ReusedHost>& host = hosts.at(mode & 1);
	if (!host || host->NeedsReplacing() || mode == 6)
		host.emplace(1 + (mode & 1));
	host->Visit((mode & 2) != 0, SplitParts(in.Rest()));
}

std::vector<std::string> MakeClientSeeds()
{
	using namespace std::string_literals;
	const auto join = &JoinMessages<ClientMessage>;
	const std::string lobby = join({ChooseTeam{1, 2}, ChooseOption{1, "Civ", {"a"}}, ChooseSeat{2}, Chat{"é"},
		Flare{1.5, 2}, Speed{200}, Pause{true}, Leave{"a"}});
	Hashes wrong{1, 0, {}};
	wrong.hashes.emplace_back();
	Match match(GetContext().setup, GetGame(), MakeAttributes());
	PastState state(match);
	std::vector<ClientMessage> inquiry{wrong};
	for (const std::string& answer : {AnswerQuestion(state, {}),
			 AnswerQuestion(state, {std::string(ScriptsSection), "0", "1"}), Compress(state.GetBytes())})
		inquiry.emplace_back(Chunk{static_cast<std::uint32_t>(inquiry.size()), answer.size(), answer});
	return {"\0"s + join({Hello{MANIPLE_VERSION}, InfoRequest()}),
		"\0"s +
			join({Hello{MANIPLE_VERSION}, JoinRequest{"a", "", true}, ModRequest{0, false}, ModRequest{0, true},
				ContentReport()}),
		"\2" + lobby, "\3" + lobby, "\2" + join({PlayerCommand{1, 0, R"({"entity":2,"x":30,"z":9})"}}),
		"\6" + join({wrong, StateNotKept()}), "\6" + join(inquiry)};
}

void FollowHost(std::string_view input)
{
	MemoryNetwork network(1);
	const std::unique_ptr<Transport> host = network.Listen(Server, {"", "host"});
	JoinOptions options;
	options.identity = {"", "guest"};
	options.headless = options.download = true;
	options.address = Server;
	options.mods = {"skirmish"};
	options.record = GetScratchFolder() / "client.replay";
	options.save = GetScratchFolder() / "client.save";
	ClientSession client(GetContext(), options, network);
	Pass(network, client, 1);
	for (const std::string_view message : SplitParts(input))
	{
		host->Send(1, Lane::Match, std::string(message));
		Pass(network, client, 1);
		client.Describe();
	}
	if (!client.GetOutcome())
		client.Interrupt();
	std::filesystem::remove_all(GetScratchFolder() / "user");
}

std::vector<std::string> MakeHostSeeds()
{
	const auto join = &JoinMessages<ServerMessage>;
	Match match(GetContext().setup, GetGame(), MakeAttributes());
	const std::string save = EncodeSave(match.TakeSnapshot());
	const Content content = DescribeContent(match);
	Content more = content;
	more.mods.push_back({.name = "gift"});
	const std::string zip = PackMod(GetGame().GetMods().back()).zip;
	const SeatGranted seat{1, "a", true};
	Status status{.match = 1};
	status.seats.push_back({.player = 1, .name = "a", .state = "here", .key = "a"});
	const InitialState fresh{
		.epoch = 1, .match = 1, .speed = 100, .attributes = {MakeAttributes()}, .content = content};
	const Tick first = MakeTick(1, {{}, {{1, R"({"entity":2,"x":30,"z":9})"}}}, {});
	const Tick second = MakeTick(2, {{{{"simulation/data/a.json", "1"}}}, {}}, {{"ai:1", "a"}});
	SyncQuestion question{2, 0, {}};
	question.path.assign({"Main", "0", "1"});
	const auto gift = static_cast<std::uint32_t>(content.mods.size());
	return {join({Challenge(), more, ModOffer{gift, zip.size(), HashSecurely(zip)}, Chunk{gift, zip.size(), zip},
				Disconnect{true, "a"}}),
		join({Challenge(), content, seat, fresh, status, first, Relayed<Chat>{"a", 1, {"b"}},
			Relayed<Speed>{"a", 1, {50}}, Relayed<Flare>(), Relayed<Pause>(), second, Checked{2}, Notice{"a"},
			MatchOver(), Info()}),
		join({Challenge(), content, seat, InitialState{.epoch = 1, .match = 1}, Chunk{1, save.size(), save},
			SyncQuestion{1}, question, StateRequest{3}, first})};
}

/// What was decoded must be encoded as bytes that read back the same.
template<auto Decode>
void CheckRoundTrip(std::string_view bytes)
{
	const std::string written = Encode(Decode(bytes));
	if (Encode(Decode(written)) != written)
		throw std::logic_error("a message changed on its way");
}

/// The first byte says whether the message is the server's or a client's.
void DecodeMessage(std::string_view input)
{
	ByteReader in(input);
	const bool isFromServer = (in.Get<std::uint8_t>() & 1) != 0;
	(isFromServer ? &CheckRoundTrip<&DecodeServerMessage> : &CheckRoundTrip<&DecodeClientMessage>)(in.Rest());
}

std::vector<std::string> MakeMessages()
{
	std::vector<std::string> seeds;
	for (const std::string& client : MakeClientSeeds())
		for (const std::string_view message : SplitParts(std::string_view(client).substr(1)))
			seeds.push_back('\0' + std::string(message));
	for (const std::string& host : MakeHostSeeds())
		for (const std::string_view message : SplitParts(host))
			seeds.push_back('\1' + std::string(message));
	return seeds;
}

} // namespace

std::vector<Target> ListPacketTargets()
{
	return {{"client", &FollowHost, &MakeHostSeeds}, {"host", &ServeClient, &MakeClientSeeds},
		{"message", &DecodeMessage, &MakeMessages}};
}

} // namespace maniple::fuzz
