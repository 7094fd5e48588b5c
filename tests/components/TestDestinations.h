#pragma once

#include "support/ComponentWorld.h"

/// The expected values were measured in the engine of 0 A.D. Release 28.
class TestDestinations : public CxxTest::TestSuite
{
	static std::string Play(const std::string& scene)
	{
		return maniple::test::ComponentWorld("components/scripts/Destinations.js", scene, {}).Play();
	}

public:
	void test_a_group_gets_places_in_rings()
	{
		TS_ASSERT_EQUALS(Play("rings"), "[[1,0],[-0.96,-0.27],[0.85,0.53],[2.75,0],[1.39,-2.37]]");
	}

	void test_a_row_of_units_keeps_its_order() { TS_ASSERT_EQUALS(Play("row"), "[true,[]]"); }

	void test_a_unit_is_at_its_destination_only_with_a_request_and_a_leader_at_rest()
	{
		TS_ASSERT_EQUALS(Play("arrival"), "[false,true,false,true,false,false]");
	}
};
