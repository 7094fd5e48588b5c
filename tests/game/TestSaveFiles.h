#pragma once

#include "game/storage/SaveFile.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestSaveFiles : public CxxTest::TestSuite
{
	using Fixture = maniple::test::MatchFixture;

	static maniple::Snapshot MakeSnapshot()
	{
		using namespace maniple;
		Snapshot snapshot{.mods = {{"base", "1.2", "/mods/base", "aa", "bb"}},
			.manifest = std::make_shared<const Manifest>(Manifest{16, {{"a.js", Digest::Of("a")}}}),
			.tick = 77,
			.reloaded = {{"a.js", "text"}, {"gone.js", std::nullopt}},
			.computers = {ComputerSeats{{2, "dice"}}, {{"ai:2", "bytes"}}},
			.holders = std::make_shared<const SeatHolders>(SeatHolders{{1, {"Ann", "key", "token"}}}),
			.result = MatchResult{70, {1, 2}},
			.thumbnail = "picture"};
		snapshot.state = maniple::StateSnapshot("state");
		return snapshot;
	}

public:
	void test_a_save_holds_every_part_of_a_snapshot()
	{
		using namespace maniple;
		const Snapshot read = DecodeSave(EncodeSave(MakeSnapshot()));
		TS_ASSERT_EQUALS(SerializeJson(ModReferencesToJson(read.mods)),
			R"([{"name":"base","version":"1.2","location":"/mods/base","hash":"aa","mapHash":"bb"}])");
		TS_ASSERT(read.manifest->files.at("a.js") == Digest::Of("a"));
		TS_ASSERT_EQUALS(read.tick, 77U);
		TS_ASSERT(read.reloaded == MakeSnapshot().reloaded);
		TS_ASSERT_EQUALS(read.computers.seats.value_or(ComputerSeats()).at(2), "dice");
		TS_ASSERT_EQUALS(read.computers.states.at("ai:2"), "bytes");
		TS_ASSERT_EQUALS(read.holders->at(1).tokenHash, "token");
		TS_ASSERT_EQUALS(read.result.value_or(MatchResult()).winners, (std::vector<PlayerId>{1, 2}));
		TS_ASSERT_EQUALS(read.thumbnail, "picture");
		TS_ASSERT_EQUALS(read.state.Join(), "state");
	}

	void test_a_summary_has_the_header_and_the_thumbnail_but_no_state()
	{
		using namespace maniple;
		const Snapshot read = DecodeSave(EncodeSave(MakeSnapshot()), SaveParts::Summary);
		TS_ASSERT_EQUALS(read.tick, 77U);
		TS_ASSERT_EQUALS(read.thumbnail, "picture");
		TS_ASSERT_EQUALS(read.state.Join(), "");
	}

	void test_a_file_that_is_no_sound_save_is_refused_with_the_reason()
	{
		using namespace maniple;
		const std::string bytes = EncodeSave(MakeSnapshot());
		const auto with = [&](std::size_t at, char byte) { return std::string(bytes).replace(at, 1, 1, byte); };
		ASSERT_ERROR_CONTAINS(DecodeSave(""), "this file is empty");
		ASSERT_ERROR_CONTAINS(DecodeSave("a letter"), "this is no Maniple save");
		ASSERT_ERROR_CONTAINS(DecodeSave("MNPLPLAY"), "open it with `maniple replay`");
		ASSERT_ERROR_CONTAINS(DecodeSave(with(8, 1)), "comes from a build before the first release");
		ASSERT_ERROR_CONTAINS(DecodeSave(with(8, 99)), "needs a later Maniple");
		ASSERT_ERROR_CONTAINS(DecodeSave(with(50, '?')), "checksum does not match");
		for (std::size_t size = 1; size < bytes.size(); ++size)
			ASSERT_ERROR_CONTAINS(DecodeSave(bytes.substr(0, size)), "cut short");
	}

	void test_a_save_of_format_2_is_read_with_no_manifest_or_seats()
	{
		using namespace maniple;
		const Snapshot read = ReadSave(MANIPLE_TESTS "/fixtures/format2.save");
		TS_ASSERT(!read.manifest && !read.computers.seats);
		TS_ASSERT_EQUALS(read.mods.back().name, "embers");
	}

	void test_a_stored_save_of_format_3_ends_on_the_hash_of_its_match()
	{
		using namespace maniple;
		Fixture fixture;
		Match match(fixture.setup, FileSystem(fixture.finder.Resolve({MANIPLE_TESTS "/fixtures/tally"})).Frozen(),
			ReadSave(MANIPLE_TESTS "/fixtures/format3.save"));
		Fixture::Run(match, 900 - static_cast<int>(match.GetTick()));
		TS_ASSERT_EQUALS(match.GetHash().ToHex(), "b63c656530962c48904375b638c7a173");
		TS_ASSERT_EQUALS(fixture.logged, "");
	}

	void test_a_mod_that_has_moved_is_found_beside_the_save_or_where_the_user_says()
	{
		using namespace maniple;
		Fixture fixture;
		const std::vector<ModReference> mods = fixture.Start().TakeSnapshot().mods;
		const std::filesystem::path moved = fixture.disk.root / "moved/counter";
		std::filesystem::create_directory(moved.parent_path());
		std::filesystem::rename(fixture.mod, moved);
		const auto open = [&](const char* save, const std::vector<std::string>& words) {
			return OpenReferencedMods(fixture.finder, mods, words, fixture.disk.root / save, fixture.log)
				.GetMods()
				.back()
				.path.string();
		};
		TS_ASSERT_EQUALS(open("moved/a.save", {}), moved.string());
		TS_ASSERT_EQUALS(open("a.save", {moved.string()}), moved.string());
		ASSERT_ERROR_CONTAINS(open("a.save", {}), "say where it is with --mod");
	}

	void test_a_change_to_any_byte_is_noticed_and_names_the_file()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		const auto read = [&](const std::string& bytes) { return ReadSave(disk.Write("", {{"bad", bytes}}) / "bad"); };
		const std::string whole = EncodeSave(MakeSnapshot());
		ASSERT_ERROR_CONTAINS(read(whole + "x"), "bad: error: this save is damaged or has been altered");
		for (std::size_t at = 0; at < whole.size(); ++at)
		{
			std::string altered = whole;
			altered[at] ^= 4;
			ASSERT_ERROR_CONTAINS(read(altered), "bad: error: this ");
		}
	}
};
