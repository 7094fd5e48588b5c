#pragma once

#include "core/TaskPool.h"
#include "support/Assertions.h"

#include <vector>

class TestTaskPool : public CxxTest::TestSuite
{
public:
	void test_nested_loops_run_each_index_once_on_any_number_of_threads()
	{
		for (const unsigned threads : {1U, 4U})
		{
			maniple::TaskPool pool(threads);
			std::vector<int> calls(600);
			pool.ForEach(20,
				[&](std::size_t row) { pool.ForEach(30, [&](std::size_t column) { ++calls[30 * row + column]; }); });
			TS_ASSERT_EQUALS(calls, std::vector<int>(600, 1));
		}
	}

	void test_the_exception_of_the_lowest_index_is_thrown()
	{
		const auto fail = [](std::size_t index) {
			if (index % 10 == 7)
				throw maniple::Error("index {}.", index);
		};
		for (const unsigned threads : {1U, 4U})
			ASSERT_ERROR_CONTAINS(maniple::TaskPool(threads).ForEach(100, fail), "index 7.");
	}
};
