#pragma once

#include "game/storage/CommandFile.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"

#include <cxxtest/TestSuite.h>

class TestCommandFile : public CxxTest::TestSuite
{
	static maniple::CommandSchedule Read(const std::string& text)
	{
		using namespace maniple;
		const test::DiskFixture disk;
		return ReadCommandFile(disk.Write("", {{"orders", text}}) / "orders");
	}

public:
	void test_commands_are_grouped_by_tick_in_the_order_of_the_file()
	{
		using namespace maniple;
		const CommandSchedule schedule = Read(R"({"tick": 9, "player": 2, "command": "late"} // a comment
			{"tick": 1, "player": 2, "command": {"n": 1}}

			{"tick": 0, "player": 1, "command": "early"})");
		TS_ASSERT_EQUALS(schedule.size(), 2U);
		TS_ASSERT_EQUALS(schedule.at(1).at(0).json, R"({"n":1})");
		TS_ASSERT_EQUALS(schedule.at(1).at(1).player, 1);
		TS_ASSERT_EQUALS(schedule.at(9).at(0).json, R"("late")");
	}

	void test_a_bad_line_is_named()
	{
		const std::string start = "{\"tick\": 1, \"player\": 1, \"command\": {}}\n\n";
		ASSERT_ERROR_CONTAINS(
			Read(start + R"({"tick": 2, "player": 1})"), R"(orders:3:1: error: this line has no "command")");
		ASSERT_ERROR_CONTAINS(
			Read(start + R"({"tick": -1, "player": 1, "command": 0})"), R"(orders:3:1: error: "tick" is -1)");
		ASSERT_ERROR_CONTAINS(Read(start + "{tick"), "orders:3:");
		ASSERT_ERROR_CONTAINS(Read("[\n"), "write each command on one line");
	}
};
