#pragma once

#include "network/Playground.h"

#include <cxxtest/TestSuite.h>

namespace maniple::test
{

/// One match with random loss, cuts, crashes, desyncs and bad commands, which all follow from a seed.
class FaultyMatch
{
public:
	explicit FaultyMatch(std::uint32_t seed) : random(Random::FromSeed(seed * 2654435761U)), ground(seed) {}

	/// Throws unless every machine ends on one hash, and each order came from the holder of its seat. Returns that
	/// hash, and when the match ended.
	std::string Run()
	{
		ground.network.conditions = {
			0.005 + 0.1 * random.NextDouble(), 0.05 * random.NextDouble(), 0.15 * random.NextDouble()};
		options = Playground::Hosting(static_cast<PlayerId>(2 + Draw(3)), Ticks);
		options.maxRepairs = 100;
		options.waitForDropped = Draw(4) == 0;
		options.forcedDesyncs = DrawDesyncs(2);
		Playground::Machine* host = &ground.Host(options);
		for (PlayerId player = 1; player <= options.joiners; ++player)
			people.push_back({fmt::format("player{}", player), player});
		for (std::uint32_t left = Draw(3); left > 0; --left)
			people.push_back({fmt::format("observer{}", left), 0});
		for (const Person& person : people)
			ground.Join(person.name, OptionsOf(person));
		ground.RunUntil([&] { return host->IsPlaying(); });
		InjectFaults();
		if (Draw(4) == 0)
			host = &Rescue(*host);
		ground.RunUntil(
			[&] { return std::ranges::all_of(people, [&](const Person& each) { return Of(each).IsPlaying(); }); });
		ground.RunUntil([&] {
			for (const Person& person : people)
				if (Draw(20) == 0 && Of(person).IsPlaying())
					ground.Order(person.name);
			return host->session->GetOutcome().has_value();
		});
		ground.RunToTheEnd();
		Require(host->session->GetOutcome() == 0 && ground.ListHashes().size() == 1, "they did not end on one hash");
		for (const Person& person : people)
			Require(Of(person).session->GetOutcome() == 0, person.name + " did not reach the end");
		Require(host->orders == ListRightOrders(), "a seat was in the wrong hands, or in none");
		return fmt::format("{} at {} s", ground.ListHashes().begin()->ToHex(), ground.network.Now());
	}

private:
	static constexpr std::uint32_t Ticks = 260; ///< 65 s.

	struct Person
	{
		std::string name;
		PlayerId seat = 0;
		std::uint16_t port = Playground::Port;
		double backAt = 0; ///< While it is cut off or dead.
		bool hasSpoilt = false;
	};

	std::uint32_t Draw(std::uint32_t count) { return static_cast<std::uint32_t>(random.NextDouble() * count); }
	Playground::Machine& Of(const Person& person) { return ground.machines.at(person.name); }

	void Require(bool holds, const std::string& failure) const
	{
		if (!holds)
			throw Error("{}{}", failure, ground.Describe());
	}

	std::vector<ForcedDesync> DrawDesyncs(std::uint32_t choices)
	{
		std::vector<ForcedDesync> forcedDesyncs;
		for (std::uint32_t left = Draw(choices); left > 0; --left)
			forcedDesyncs.push_back(
				{Draw(8) == 0 ? 0 : Draw(Ticks + 1), SystemEntity, "Ledger.mark", std::to_string(1 + Draw(1000))});
		return forcedDesyncs;
	}

	JoinOptions OptionsOf(const Person& person)
	{
		JoinOptions join;
		join.address.port = person.port;
		join.observe = person.seat == 0;
		join.forcedDesyncs = DrawDesyncs(3);
		return join;
	}

	std::set<std::string> ListRightOrders() const
	{
		std::set<std::string> orders;
		for (const Person& person : people)
			if (person.seat > 0)
				orders.insert(fmt::format("{} {}", person.seat, person.name));
		return orders;
	}

	void InjectFaults()
	{
		const double calmAt = ground.network.Now() + 20;
		const auto isAway = [](const Person& person) { return person.backAt > 0; };
		for (; ground.network.Now() < calmAt || std::ranges::any_of(people, isAway); ground.Run(0.5))
			for (Person& person : people)
				if (!isAway(person) && ground.network.Now() < calmAt)
					InjectFault(person);
				else if (isAway(person) && person.backAt <= ground.network.Now())
				{
					person.backAt = 0;
					ground.network.SetCut(person.name, false);
					if (!Of(person).session)
						ground.Start(person.name, OptionsOf(person));
				}
	}

	void InjectFault(Person& person)
	{
		const std::uint32_t fault = Draw(60);
		// A client with no seat yet does not reconnect, so only one that is playing is cut off.
		if (fault == 0 && Of(person).IsPlaying())
			ground.network.SetCut(person.name, true);
		else if (fault == 1)
			ground.Kill(person.name);
		else if (fault == 2)
			Of(person).session->Send({0, R"({"type": "sign", "name": 1e999})"});
		else if (fault == 3)
			ground.Order(person.name, "throw");
		else if (fault == 4 && !std::exchange(person.hasSpoilt, true))
			ground.Order(person.name, "spoil");
		else if (fault < 20)
			ground.Order(person.name);
		if (fault == 1 || (fault == 0 && Of(person).IsPlaying()))
			person.backAt = ground.network.Now() + 0.1 + 15 * random.NextDouble();
	}

	/// The host dies. A player's save is hosted elsewhere, and all come back in another order.
	Playground::Machine& Rescue(Playground::Machine& host)
	{
		const Person& rescuer = people[Draw(static_cast<std::uint32_t>(options.joiners))];
		ground.RunUntil([&] {
			return Of(rescuer).IsPlaying() && Of(rescuer).GetTick() + 1 >= host.GetTick() &&
				Of(rescuer).session->Describe().at("rescue") == "";
		});
		Require(std::ranges::includes(ListRightOrders(), host.orders), "a seat was in the wrong hands");
		ground.Kill("host");
		ground.RunUntil([&] { return Of(rescuer).session->Describe().at("rescue") != ""; });
		options.saved = ReadSave(Of(rescuer).session->Describe().at("rescue").as_string().c_str());
		options.address.port = Playground::Port + 1;
		options.ticks = 100;
		Playground::Machine& next = ground.Host(options, "rescuer");
		for (std::size_t left = people.size(); left > 0; --left)
		{
			std::swap(people[Draw(static_cast<std::uint32_t>(left))], people[left - 1]);
			Person& person = people[left - 1];
			person.port = options.address.port;
			ground.Join(person.name, OptionsOf(person));
		}
		return next;
	}

	Random random;
	Playground ground;
	HostOptions options;
	std::vector<Person> people;
};

} // namespace maniple::test

/// MANIPLE_SEEDS, as `FIRST-LAST`, chooses the runs. build/ordeal runs a thousand.
class TestNetworkSimulation : public CxxTest::TestSuite
{
public:
	void test_each_run_ends_on_one_hash_with_every_seat_in_the_right_hands()
	{
		const char* chosen = std::getenv("MANIPLE_SEEDS");
		const std::string range = chosen ? chosen : "1-5";
		const unsigned long last = std::stoul(range.substr(range.find('-') + 1));
		for (unsigned long seed = std::stoul(range); seed <= last; ++seed)
		{
			try
			{
				maniple::test::FaultyMatch(static_cast<std::uint32_t>(seed)).Run();
			}
			catch (const maniple::Error& error)
			{
				TS_FAIL(fmt::format("with MANIPLE_SEEDS={}: {}", seed, error.what()));
			}
		}
	}

	void test_a_seed_gives_the_same_run_again_and_another_seed_does_not()
	{
		const std::string first = maniple::test::FaultyMatch(1).Run();
		TS_ASSERT_EQUALS(maniple::test::FaultyMatch(1).Run(), first);
		TS_ASSERT_DIFFERS(maniple::test::FaultyMatch(2).Run(), first);
	}

	/// With this seed, the host dies just after the player who saves has come back.
	void test_a_save_made_right_after_a_rejoin_says_whose_the_seats_are()
	{
		TS_ASSERT_THROWS_NOTHING(maniple::test::FaultyMatch(134).Run());
	}
};
