#pragma once

#include "game/session/ReplayPlayer.h"
#include "game/storage/ReplayWriter.h"
#include "network/Playground.h"

#include <cxxtest/TestSuite.h>

class TestReplayFingerprint : public CxxTest::TestSuite
{
	/// What is said on opening a recording whose fingerprint has been altered.
	static std::string Open(const std::function<void(maniple::Fingerprint&)>& alter)
	{
		using namespace maniple;
		const test::Playground ground;
		std::string said;
		const WorldSetup setup{.engine = test::SharedEngine(),
			.natives = ground.natives,
			.log = Log([&](const Diagnostic& each) { said += each.message; })};
		MatchStart start = Match(setup, ground.OpenLedger(), test::Playground::Hosting(1).attributes).DescribeStart();
		alter(start.fingerprint);
		std::filesystem::create_directories(ground.folder);
		ReplayWriter(ground.folder / "a.replay", start, [&](const Diagnostic& each) {
			setup.log.Report(each);
		}).Finish();
		const ReplayPlayer player(
			setup, ground.OpenLedger(), ReadReplay(ground.folder / "a.replay"), ReplayPlayer::OnDivergence::PlayOn);
		return said;
	}

public:
	void test_the_probes_that_differ_are_named()
	{
		const std::string said = Open([](maniple::Fingerprint& other) {
			other.engine = "SpiderMonkey 1";
			other.results.at("sorting") = other.results.at("dates") = "0";
		});
		TSM_ASSERT(said, said.starts_with("the recording has \"SpiderMonkey 1\", which differs from"));
		TSM_ASSERT(said, said.find(" in: dates, sorting;") != std::string::npos);
	}

	void test_another_name_or_probe_alone_is_no_mismatch()
	{
		TS_ASSERT_EQUALS(Open([](maniple::Fingerprint& other) {
			other.engine = "SpiderMonkey 1";
			other.results.erase("sorting");
			other.results["of a later release"] = "0";
		}),
			"");
	}
};
