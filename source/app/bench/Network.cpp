#include "app/bench/Benchmarks.h"

#include "app/Modules.h"
#include "app/setup/Application.h"
#include "core/Platform.h"
#include "network/client/ClientSession.h"
#include "network/server/HostSession.h"
#include "network/transport/UdpNetwork.h"
#include "simulation/commands/DeveloperCommands.h"

#include <atomic>
#include <ctime>
#include <future>

namespace maniple
{
namespace
{

FileSystem OpenCrowd()
{
	return FileSystem(MakeModFinder().Resolve({(DataFolder() / "benchmarks/crowd").string()})).Frozen();
}

json::object CrowdOf(int entities)
{
	return {{"settings", json::object{{"Entities", entities}}}};
}

/// All that a host or a client needs, for use on one thread.
struct Machine
{
	explicit Machine(const std::filesystem::path& folder) : userFiles({}, folder) {}

	ScriptEngine engine;
	const NativeCatalog& natives = GetCatalog();
	const ModFinder finder = MakeModFinder();
	UserFiles userFiles;
	UdpNetwork network;
	const SessionContext context{{engine, natives}, finder, userFiles};
};

void RunUntil(NetworkSession& session, const std::function<bool()>& isDone)
{
	const Stopwatch whole;
	for (Stopwatch watch; !isDone(); session.Wait())
	{
		if (whole.Seconds() > 60)
			throw Error("this machine cannot keep up with the benchmark's match");
		session.Advance(std::exchange(watch, {}).Seconds(), [] { return true; });
		if (session.GetOutcome())
			throw Error("the benchmark's match ended early: {}", SerializeJson(session.Describe().at("ending")));
	}
}

} // namespace

Table MeasureDesync(const BenchContext&)
{
	constexpr EntityId Poked = 54321;
	ScriptEngine engine;
	const NativeCatalog& natives = GetCatalog();
	Match right({engine, natives}, OpenCrowd(), CrowdOf(100'000));
	Match wrong({engine, natives}, OpenCrowd(), CrowdOf(100'000));
	right.Step({});
	wrong.Step({},
		[](World& world) { SetField(world.GetComponentManager(), world.GetRealm(), Poked, "Walker.spot.x", "-1"); });
	PastState theirs(wrong);
	DesyncSearch search(std::make_shared<PastState>(right));
	const Stopwatch watch;
	std::size_t bytes = 0;
	int trips = 0;
	for (bool isOver = false; !isOver; ++trips)
	{
		protocol::SyncQuestion question;
		question.path.assign(search.GetPath().begin(), search.GetPath().end());
		const std::string answer = AnswerQuestion(theirs, search.GetPath());
		bytes += protocol::Encode(question).size() + answer.size();
		isOver = search.TakeAnswer(answer);
	}
	const double milliseconds = watch.Seconds() * 1000;
	if (search.GetDifferences().size() != 1 || search.GetDifferences().front().entity != Poked)
		throw Error("the search did not find the changed field");
	const std::size_t save = EncodeSave(right.TakeSnapshot()).size();
	return {{{"round trips", trips}, {"bytes sent", bytes}, {"save bytes", save},
		{"% of a save", 100.0 * static_cast<double>(bytes) / static_cast<double>(save)}, {"ms", milliseconds}}};
}

Table MeasureServer(const BenchContext&)
{
	constexpr PlayerId Players = 16;
	constexpr std::uint32_t FirstTick = 50;
	constexpr std::uint32_t Ticks = 300;
	const ScratchPath scratch;
	const std::filesystem::path folder = scratch.path;
	std::filesystem::create_directories(folder / "simulation/helpers");
	WriteFileAtomically(
		folder / "mod.json", R"({"name": "orders", "version": "1", "dependencies": ["crowd"], "tickMs": 50})");
	WriteFileAtomically(
		folder / "simulation/helpers/Orders.js", R"(Engine.RegisterGlobal("ProcessCommand", () => {});)");
	std::string orders;
	for (std::uint32_t tick = 10; tick < FirstTick + Ticks; tick += 10)
		orders += fmt::format(
			R"({{"tick": {}, "player": 1, "command": {{"type": "walk", "entities": [2, 3, 4], "x": 10, "z": 20}}}})"
			"\n",
			tick);
	WriteFileAtomically(folder / "orders", orders);

	Machine machine(folder / "host");
	const std::vector<std::string> mods{(DataFolder() / "benchmarks/crowd").string(), scratch.path};
	HostOptions options;
	options.address = {"127.0.0.1", 0};
	options.headless = options.dedicated = true;
	options.joiners = Players;
	options.attributes = CrowdOf(100);
	options.report = [](const json::object&) {};
	// Each client is a process of its own, so that this process's CPU time is the host's alone. The clients end when
	// the host does.
	std::vector<std::future<std::string>> clients;
	HostSession host(machine.context, options, FileSystem(machine.finder.Resolve(mods)).Frozen(), machine.network);
	for (std::size_t i = 0; i < limits::Observers + Players; ++i)
	{
		const bool observes = i < limits::Observers;
		const std::vector<std::string> command{platform::ExecutablePath().string(), "join",
			fmt::format("127.0.0.1:{}", host.GetPort()), "--headless", "--json", "--threads=1",
			observes ? "--observe" : "--commands=" + (folder / "orders").string()};
		// A data folder of its own gives each client its own key.
		const std::vector variables{fmt::format("XDG_DATA_HOME={}/.{}", scratch.path, i)};
		clients.push_back(std::async(std::launch::async, &platform::RunProgram, command, variables));
		RunUntil(host, [&] { return host.GetStatus().observers.size() > std::min(i, limits::Observers - 1); });
	}
	const auto runTo = [&](std::uint32_t tick) {
		RunUntil(host, [&] { return host.HasMatch() && host.GetMatch().GetTick() >= tick; });
		return std::pair(std::clock(), host.CountSentBytes());
	};
	const auto [firstTime, firstBytes] = runTo(FirstTick);
	const auto [lastTime, lastBytes] = runTo(FirstTick + Ticks);
	const auto players = std::ranges::count(host.GetStatus().seats, "here", &protocol::SeatStatus::state);
	return {{{"players", players}, {"observers", host.GetStatus().observers.size()},
		{"bytes a tick", (lastBytes - firstBytes) / Ticks},
		{"CPU ms a tick", 1000.0 * static_cast<double>(lastTime - firstTime) / CLOCKS_PER_SEC / Ticks}}};
}

Table MeasureRejoin(const BenchContext&)
{
	const ScratchPath scratch;
	const std::filesystem::path folder = scratch.path;
	std::filesystem::create_directory(folder);
	std::vector<double> times;
	{
		Machine client(folder);
		std::promise<std::uint16_t> listening;
		std::atomic<bool> isOver = false;
		std::atomic<std::uint32_t> hostTick = 0;
		const std::future<void> hosting = std::async(std::launch::async, [&] {
			HostOptions options;
			options.address = {"127.0.0.1", 0};
			options.headless = options.dedicated = true;
			options.attributes = CrowdOf(10'000);
			options.report = [&](const json::object& event) {
				if (event.at("event") == "listening")
					listening.set_value(event.at("port").to_number<std::uint16_t>());
			};
			Machine machine(folder);
			HostSession session(machine.context, options, OpenCrowd(), machine.network);
			RunUntil(session, [&] {
				hostTick = session.HasMatch() ? session.GetMatch().GetTick() : 0;
				return isOver.load();
			});
		});
		const std::unique_ptr<std::atomic<bool>, void (*)(std::atomic<bool>*)> stopHost(
			&isOver, [](std::atomic<bool>* flag) { *flag = true; });
		std::future<std::uint16_t> port = listening.get_future();
		if (port.wait_for(std::chrono::seconds(30)) != std::future_status::ready)
			throw Error("the benchmark's host did not start");
		JoinOptions join;
		join.address = {"127.0.0.1", port.get()};
		join.headless = true;
		for (int i = 0; i < 6; ++i)
		{
			const Stopwatch watch;
			ClientSession session(client.context, join, client.network);
			const auto tick = [&] { return session.HasMatch() ? session.GetMatch().GetTick() : 0; };
			// The client has caught up when only the ticks that are in transit are missing.
			RunUntil(session, [&] { return tick() > 0 && tick() + 5 >= hostTick; });
			times.push_back(watch.Seconds() * 1000);
			RunUntil(session, [&, until = tick() + 40] { return tick() >= until; });
		}
	}
	// The first join starts the match, and so is no rejoin.
	times.erase(times.begin());
	return {{{"median ms", Median(times)}, {"slowest ms", std::ranges::max(times)}}};
}

} // namespace maniple
