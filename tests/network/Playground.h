#pragma once

#include "components/Catalog.h"
#include "network/client/ClientSession.h"
#include "network/server/HostSession.h"
#include "network/transport/MemoryNetwork.h"
#include "support/Engine.h"

#include <random>

/// Fails, and shows all that the machine has said, unless it has said these words.
#define ASSERT_SAID(machine, words) TSM_ASSERT((machine).said, (machine).Said(words))

namespace maniple::test
{

/// Hosts and clients of the mod `ledger`, on a network in memory. Each machine's name is its key and its address.
class Playground
{
public:
	static constexpr double Step = 0.05; ///< Seconds.

	struct Machine
	{
		explicit Machine(const std::filesystem::path& folder) : files({}, folder) {}

		bool Said(std::string_view words) const { return said.find(words) != std::string::npos; }
		std::size_t CountSaid(std::string_view words) const
		{
			std::size_t count = 0;
			for (std::size_t at = said.find(words); at != std::string::npos; at = said.find(words, at + 1))
				++count;
			return count;
		}
		bool IsPlaying() const { return session && session->HasMatch() && !session->GetOutcome(); }
		std::uint32_t GetTick() const { return session->HasMatch() ? session->GetMatch().GetTick() : 0; }
		PlayerId GetSeat() const { return session->GetSeats().empty() ? 0 : session->GetSeats().front(); }

		UserFiles files;
		std::string said; ///< Its events and diagnostics, one a line.
		std::set<std::string> orders; ///< `SEAT NAME` for each order that it has run.
		std::unique_ptr<NetworkSession> session;
	};

	explicit Playground(std::uint32_t seed = 1) : network(seed) {}
	Playground(const Playground&) = delete;
	Playground& operator=(const Playground&) = delete;
	~Playground()
	{
		machines.clear();
		std::filesystem::remove_all(folder);
	}

	static HostOptions Hosting(PlayerId joiners, std::optional<std::uint32_t> ticks = {})
	{
		HostOptions options;
		options.address = {"", Port};
		options.joiners = joiners;
		options.ticks = ticks;
		options.dedicated = true;
		options.attributes = {{"settings", json::object{{"Seed", 1}}}};
		return options;
	}

	Machine& Host(HostOptions options, const std::string& name = "host")
	{
		Machine& machine = Prepare(name, options);
		machine.session = std::make_unique<HostSession>(ContextOf(machine), options, OpenLedger(), network);
		return machine;
	}

	/// Starts a client, and returns at once.
	Machine& Start(const std::string& name, JoinOptions options = {})
	{
		options.address = {"server", options.address.port == 0 ? Port : options.address.port};
		Machine& machine = Prepare(name, options);
		machine.session = std::make_unique<ClientSession>(ContextOf(machine), options, network);
		return machine;
	}

	/// Starts a client, and runs the network until the client has been admitted or refused.
	Machine& Join(const std::string& name, const JoinOptions& options = {})
	{
		Machine& machine = Start(name, options);
		RunUntil([&] { return machine.Said("joined as") || machine.session->GetOutcome(); });
		return machine;
	}

	/// Destroys a machine's session as a crash would, so that its peers are not told.
	void Kill(const std::string& name)
	{
		network.SetCut(name, true);
		machines.at(name).session.reset();
		network.SetCut(name, false);
	}

	void Run(double seconds)
	{
		for (const double end = network.Now() + seconds; network.Now() < end;)
		{
			network.Advance(Step);
			for (auto& [name, machine] : machines)
				if (machine.session)
					machine.session->Advance(Step, [] { return true; });
		}
	}

	/// Runs the network until `isDone`. Throws if that takes more than `seconds` of simulated time.
	void RunUntil(const std::function<bool()>& isDone, double seconds = 200)
	{
		for (const double end = network.Now() + seconds; !isDone(); Run(Step / 2))
			if (network.Now() > end)
				throw Error("what was waited for did not happen{}", Describe());
	}

	void RunToTheEnd()
	{
		RunUntil([&] {
			return std::ranges::all_of(machines,
				[](const auto& entry) { return !entry.second.session || entry.second.session->GetOutcome(); });
		});
	}

	void Order(const std::string& name, const char* type = "sign")
	{
		machines.at(name).session->Send({0, SerializeJson({{"type", type}, {"name", name}})});
	}

	/// The final hashes of the machines that have ended with status 0.
	std::set<Digest> ListHashes()
	{
		std::set<Digest> hashes;
		for (auto& [name, machine] : machines)
			if (machine.session && machine.session->GetOutcome() == 0)
				hashes.insert(machine.session->GetMatch().GetHash());
		return hashes;
	}

	/// The hash that a match with no orders has after `ticks`, when it is run with no network.
	Digest HashOfLocalRun(std::uint32_t ticks) const
	{
		Machine alone(folder / "alone");
		Match match(ContextOf(alone).setup, OpenLedger(), Hosting(0).attributes);
		while (match.GetTick() < ticks)
			match.Step({});
		return match.GetHash();
	}

	std::string Describe() const
	{
		std::string text;
		for (const auto& [name, machine] : machines)
			text += fmt::format("\n--- {}\n{}", name, machine.said);
		return text;
	}

	FileSystem OpenLedger() const { return FileSystem(finder.Resolve({hostedMod})).Frozen(); }

	static constexpr std::uint16_t Port = 100;
	const std::filesystem::path folder =
		std::filesystem::temp_directory_path() / fmt::format("maniple-test-{:x}", std::random_device()());
	const NativeCatalog natives = MakeCatalog();
	const ModFinder finder{MANIPLE_TESTS "/fixtures"};
	std::string hostedMod = "ledger"; ///< A fixture's name, or the path of a copy.
	std::set<std::string> withWindows; ///< These machines are not headless.
	MemoryNetwork network;
	std::map<std::string, Machine> machines;

private:
	Machine& Prepare(const std::string& name, NetworkOptions& options)
	{
		Machine& machine = machines.try_emplace(name, folder / name).first->second;
		machine.session.reset();
		machine.said.clear();
		machine.orders.clear();
		options.name = name;
		options.identity = options.identity.value_or(Identity{"", name});
		options.headless = !withWindows.contains(name);
		options.report = [&machine](const json::object& event) {
			if (event.at("event") != "status")
				machine.said += fmt::format("{}\n", event.at("text").get_string().c_str());
		};
		return machine;
	}

	SessionContext ContextOf(Machine& machine) const
	{
		const Log log{[&machine](const Diagnostic& diagnostic) { machine.said += diagnostic.ToString() + "\n"; },
			[&machine](std::string_view text) { text.empty() ? void() : void(machine.orders.emplace(text)); }};
		return {{.engine = SharedEngine(), .natives = natives, .log = log}, finder, machine.files};
	}
};

} // namespace maniple::test
