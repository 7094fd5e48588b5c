// A host and a client, each on loopback with the fuzzer as its peer. Each part of an input is a packet.

#include "Targets.h"
#include "network/ClientSession.h"
#include "network/HostSession.h"

#include <thread>

namespace maniple::fuzz
{
namespace
{

const std::string Loopback = "127.0.0.1";

/// It outlives an input, because starting a match takes far longer than a packet.
class LastingHost
{
public:
	/// With two seats it stays in its lobby. With one, the match starts when the first guest is ready.
	explicit LastingHost(PlayerId seats)
	{
		HostOptions options;
		options.headless = options.dedicated = true;
		options.address = {Loopback, 0};
		options.joiners = seats;
		options.attributes = MakeAttributes();
		options.record = GetScratchFolder() / "host.replay";
		options.reports = GetScratchFolder() / "reports";
		options.mostRepairs = UINT32_MAX;
		options.report = [this](const json::object& event) {
			if (event.at("event") == "listening")
				port = event.at("port").to_number<std::uint16_t>();
		};
		host = std::make_unique<HostSession>(GetContext(), options, GetGame());
	}

	bool IsWornOut() const { return host->GetOutcome() || visits > 300; }

	void Visit(bool knocksFirst, const std::vector<std::string_view>& packets)
	{
		++visits;
		Transport guest(std::nullopt, {Loopback, port});
		Pump(guest, 3);
		if (knocksFirst)
			for (const json::object& message :
				{json::object{{"type", "hello"}, {"version", MANIPLE_VERSION}, {"name", "a"}},
					json::object{{"type", "request"}, {"keys", json::array{key}}, {"insist", !key.empty()}},
					json::object{{"type", "content"}, {"differences", ""}},
					json::object{{"type", "ready"}, {"ready", true}}})
			{
				guest.Send(1, MakeControl(message));
				Pump(guest, 1);
			}
		for (const std::string_view packet : packets)
		{
			guest.Send(1, packet);
			Pump(guest, 1);
		}
		// If the host drops the guest, that comes first.
		Pump(guest, 2);
		guest.Drop(1);
		Pump(guest, 3);
	}

private:
	void Pump(Transport& guest, int rounds)
	{
		while (rounds-- > 0)
		{
			guest.Flush();
			host->Advance(0.05, [] { return true; });
			while (const std::optional<Transport::Event> event = guest.Poll())
				if (event->packet.starts_with(R"(c{"type":"seat")"))
					offeredKey = Control(event->packet.substr(1)).Text("key");
			key = host->HasMatch() && key.empty() ? offeredKey : key;
		}
	}

	std::uint16_t port = 0;
	std::string offeredKey;
	std::string key; ///< To the seat, once the match has started.
	int visits = 0;
	std::unique_ptr<HostSession> host;
};

/// The first byte says whether the host is in its lobby, and whether the guest is admitted before its packets.
void ServeGuest(std::string_view input)
{
	static std::array<std::optional<LastingHost>, 2> hosts;
	ByteReader in(input);
	const auto mode = in.Get<std::uint8_t>();
	std::optional<LastingHost>& host = hosts.at(mode & 1);
	if (!host || host->IsWornOut())
		host.emplace(1 + (mode & 1));
	host->Visit((mode & 2) != 0, SplitParts(in.Rest()));
}

std::vector<std::string> MakeGuests()
{
	using namespace std::string_literals;
	const std::string lobby = JoinParts({R"(c{"type":"team","team":2})",
		R"(c{"type":"option","key":"Civ","value":"a"})", R"(c{"type":"chat","text":"é"})",
		R"(c{"type":"flare","x":1.5,"z":2})", R"(c{"type":"speed","percent":200})",
		R"(c{"type":"pause","paused":false})", R"(c{"type":"leave","reason":"a"})"});
	const std::string wrong = R"(c{"type":"loaded","hash":"a"})";
	const std::string component = "a\4Main\0\1\0\0\0\0\0\0\0\0\0"s;
	return {"\0"s +
			JoinParts({MakeControl({{"type", "hello"}, {"version", MANIPLE_VERSION}, {"name", "a"}}),
				R"(c{"type":"request","keys":["a"],"observe":true,"proof":""})",
				R"(c{"type":"content","differences":""})"}),
		"\2" + lobby, "\3" + lobby,
		"\2" + JoinParts({"o\0{\"entity\":2,\"x\":30,\"z\":9}"s, "h\1\1" + std::string(sizeof(Digest), 'x')}),
		"\2" + JoinParts({wrong, R"(c{"type":"unkept"})"}),
		"\2" +
			JoinParts(
				{wrong, "a\4Main12345678", "a\001112345678", "a\001112345678", component, "k(\xB5/\xFD \0\1\0\0"s})};
}

void FollowHost(std::string_view input)
{
	Transport host({Loopback, 0});
	JoinOptions options;
	options.headless = true;
	options.address = {Loopback, host.GetPort()};
	options.mods = {"skirmish"};
	options.record = GetScratchFolder() / "client.replay";
	options.save = GetScratchFolder() / "client.save";
	bool hasAll = false;
	options.report = [&](const json::object& event) { hasAll = hasAll || event.at("text") == "that is all"; };
	// A client waits for an answer when it leaves, so the host needs a thread.
	const std::jthread thread([&](const std::stop_token& stop) {
		for (; !stop.stop_requested(); host.Wait(std::chrono::milliseconds(1)))
			while (const std::optional<Transport::Event> event = host.Poll())
				if (event->kind == Transport::Event::Connected)
				{
					for (const std::string_view packet : SplitParts(input))
						host.Send(event->peer, packet);
					host.Send(event->peer, MakeControl({{"type", "news"}, {"text", "that is all"}}));
				}
	});
	ClientSession client(GetContext(), options);
	for (; !hasAll && !client.GetOutcome(); client.Wait())
		client.Advance(0.05, [] { return true; });
	client.Describe();
	if (!client.GetOutcome())
		client.Interrupt();
	std::filesystem::remove_all(GetScratchFolder() / "user");
}

std::vector<std::string> MakeHosts()
{
	using namespace std::string_literals;
	Match match(GetContext().setup, GetGame(), MakeAttributes());
	const std::string save = EncodeSave(match.TakeSnapshot());
	const std::string challenge = R"(c{"type":"challenge","password":false,"salt":"a","challenge":"b"})";
	const json::object listed = ContentToJson(*match.GetManifest(), {});
	const std::string content = MakeControl({{"type", "content"}, {"mods", json::array()}, {"content", listed}});
	const std::string seat = R"(c{"type":"seat","seat":1,"key":"a","watch":true})";
	const auto begin = [&](const json::value& attributes) {
		return MakeControl({{"type", "begin"}, {"epoch", 1}, {"speed", 100}, {"firstTick", 0}, {"bytes", save.size()},
			{"attributes", attributes}, {"content", listed}});
	};
	const std::string first = "t\1\0"s + EncodeTick({{{}, {{1, R"({"entity":2,"x":30,"z":9})"}}}});
	const std::string second = "t\2\1"s + EncodeTick({{{{{"simulation/data/a.json", "1"}}}}});
	return {JoinParts({challenge, seat, R"(c{"type":"status","seats":[]})", R"(c{"type":"end","reason":"a"})"}),
		JoinParts(
			{content, seat, begin(MakeAttributes()), first, R"(c{"type":"chat","from":"a","player":1,"text":"b"})",
				R"(c{"type":"speed","from":"a","player":1,"percent":50})", second, R"(c{"type":"checked","tick":2})"}),
		JoinParts({content, begin(nullptr), "k" + save, "q\0"s, "q\0\4Main\0010\0011"s,
			R"(c{"type":"upload","resume":true})", first})};
}

} // namespace

std::vector<Target> ListPacketTargets()
{
	return {{"client", &FollowHost, &MakeHosts}, {"host", &ServeGuest, &MakeGuests}};
}

} // namespace maniple::fuzz
