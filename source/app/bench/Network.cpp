#include "app/bench/Benchmarks.h"

#include "app/Application.h"
#include "components/Catalog.h"
#include "network/ClientSession.h"
#include "network/HostSession.h"
#include "simulation/DeveloperCommands.h"

#include <atomic>
#include <future>
#include <random>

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

/// One side of a match, with all that it needs on a thread of its own.
struct Machine
{
	explicit Machine(const std::filesystem::path& folder) : userFiles({}, folder) {}

	ScriptEngine engine;
	const NativeCatalog natives = MakeCatalog();
	const ModFinder finder = MakeModFinder();
	UserFiles userFiles;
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

Table MeasureDesync()
{
	constexpr EntityId Poked = 54321;
	ScriptEngine engine;
	const NativeCatalog natives = MakeCatalog();
	Match right({engine, natives}, OpenCrowd(), CrowdOf(100'000));
	Match wrong({engine, natives}, OpenCrowd(), CrowdOf(100'000));
	right.Step({});
	wrong.Step({}, [](World& world) { SetField(world, Poked, "Walker.spot.x", "-1"); });
	PastState theirs(wrong);
	DesyncSearch search(std::make_shared<PastState>(right));
	const Stopwatch watch;
	std::size_t bytes = 0;
	int trips = 0;
	for (bool isOver = false; !isOver; ++trips)
	{
		const std::string question = search.GetQuestion();
		const std::string answer = AnswerQuestion(theirs, question);
		bytes += MakePacket(Packet::Question, question).size() + MakePacket(Packet::Answer, answer).size();
		isOver = search.TakeAnswer(answer);
	}
	const double milliseconds = watch.Seconds() * 1000;
	if (search.GetDifferences().size() != 1 || search.GetDifferences().front().entity != Poked)
		throw Error("the search did not find the changed field");
	const std::size_t save = EncodeSave(right.TakeSnapshot()).size();
	return {{{"round trips", trips}, {"bytes sent", bytes}, {"save bytes", save},
		{"% of a save", 100.0 * static_cast<double>(bytes) / static_cast<double>(save)}, {"ms", milliseconds}}};
}

Table MeasureRejoin()
{
	const std::filesystem::path folder =
		std::filesystem::temp_directory_path() / fmt::format("maniple-bench-{:x}", std::random_device()());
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
			HostSession session(machine.context, options, OpenCrowd());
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
		// The first is the join that starts the match.
		for (int i = 0; i < 6; ++i)
		{
			const Stopwatch watch;
			ClientSession session(client.context, join);
			const auto tick = [&] { return session.HasMatch() ? session.GetMatch().GetTick() : 0; };
			// Level with the host, but for the ticks that are on their way.
			RunUntil(session, [&] { return tick() > 0 && tick() + 5 >= hostTick; });
			times.push_back(watch.Seconds() * 1000);
			RunUntil(session, [&, until = tick() + 40] { return tick() >= until; });
		}
	}
	std::error_code ignored;
	std::filesystem::remove_all(folder, ignored);
	std::sort(times.begin() + 1, times.end());
	return {{{"median ms", times[3]}, {"slowest ms", times.back()}}};
}

} // namespace maniple
