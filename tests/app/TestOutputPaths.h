#pragma once

#include "app/cli/OutputPaths.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"

#include <cxxtest/TestSuite.h>

class TestOutputPaths : public CxxTest::TestSuite
{
public:
	void test_an_output_may_not_be_an_input_or_another_output_by_any_path()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		const std::filesystem::path orders = disk.Write("in", {{"orders", ""}}) / "orders";
		std::filesystem::create_symlink(orders, disk.root / "link");
		ASSERT_ERROR_CONTAINS(CheckOutputs({{"--save", disk.root / "link"}}, {{"--commands", orders}}),
			"--save would overwrite --commands");
		ASSERT_ERROR_CONTAINS(CheckOutputs({{"--save", disk.root / "x"}, {"--record", disk.root / "in/../x"}}, {}),
			"--record would overwrite --save");
	}

	void test_a_save_or_a_replay_is_replaced_only_by_its_own_kind()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		disk.Write("", {{"s", "MNPLSAVE"}, {"r", "MNPLPLAY"}});
		TS_ASSERT_THROWS_NOTHING(CheckOutputs({{"--save", disk.root / "s"}, {"--record", disk.root / "r"}}, {}));
		ASSERT_ERROR_CONTAINS(CheckOutputs({{"--hashes", disk.root / "s"}}, {}), "--hashes would overwrite a save");
		ASSERT_ERROR_CONTAINS(CheckOutputs({{"--save", disk.root / "r"}}, {}), "--save would overwrite a replay");
	}

	void test_the_files_that_the_engine_reads_of_a_mod_are_protected()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		const std::filesystem::path mod = disk.Write("m", {{"mod.json", "{}"}, {"maps/a.map", ""}, {"hashes.txt", ""}});
		for (const char* path : {"mod.json", "maps/a.map"})
			ASSERT_ERROR_CONTAINS(CheckOutputs({{"--hashes", mod / path}}, {}), "would overwrite a file of a mod");
		TS_ASSERT_THROWS_NOTHING(CheckOutputs({{"--hashes", mod / "hashes.txt"}}, {}));
	}

	void test_an_output_in_a_missing_folder_is_refused()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		ASSERT_ERROR_CONTAINS(CheckOutputs({{"--save", disk.root / "missing/a.save"}}, {}), "missing/a.save");
	}
};
