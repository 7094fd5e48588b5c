#pragma once

#include "app/runners/NetworkConsole.h"
#include "support/Assertions.h"

#include <cxxtest/TestSuite.h>

class TestNetworkConsole : public CxxTest::TestSuite
{
	template<class Request>
	static Request Parse(const char* line)
	{
		using namespace maniple;
		return std::get<Request>(ParseConsoleLine(line));
	}

public:
	void test_a_name_keeps_its_inner_spaces()
	{
		using namespace maniple;
		const auto [who, bans] = Parse<protocol::Kick>("  ban \t Ann  Lee ");
		TS_ASSERT_EQUALS(std::string(who), "Ann  Lee");
		TS_ASSERT(bans);
	}

	void test_the_word_after_a_seat_chooses_the_request()
	{
		using namespace maniple;
		TS_ASSERT_EQUALS(Parse<protocol::ChooseSeat>("seat 2").player, 2);
		TS_ASSERT_EQUALS(Parse<protocol::GiveSeat>("seat 3 open door").player, 3);
		for (const auto& [line, expected] : {std::pair("seat 2 open", ""), std::pair("seat 2 computer", "default"),
				 std::pair("seat 2 computer hard", "hard")})
		{
			const auto [player, name] = Parse<protocol::SeatComputer>(line);
			TS_ASSERT_EQUALS(player, 2);
			TS_ASSERT_EQUALS(std::string(name), expected);
		}
	}

	void test_a_wrong_line_says_what_to_write()
	{
		using namespace maniple;
		for (const char* line : {"dance", "kick", "speed", "flare 1"})
			ASSERT_ERROR_CONTAINS(ParseConsoleLine(line), "write say TEXT, pause");
		ASSERT_ERROR_CONTAINS(ParseConsoleLine("speed 0"), "the speed must be a whole number from 1");
		ASSERT_ERROR_CONTAINS(ParseConsoleLine("flare 1 north"), R"("north" is none)");
	}
};
