#pragma once

#include "files/ModFinder.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"

#include <cxxtest/TestSuite.h>

class TestModFinder : public CxxTest::TestSuite
{
	/// Writes a mod of version 1.0 that is named after its folder, and returns its path.
	static std::string WriteMod(
		const maniple::test::DiskFixture& disk, const std::string& folder, const char* dependencies = "")
	{
		const std::string manifest = fmt::format(R"({{"name": "{}", "version": "1.0", "dependencies": [{}]}})",
			std::filesystem::path(folder).filename().string(), dependencies);
		return disk.Write(folder, {{"mod.json", manifest}}).string();
	}

public:
	void test_dependencies_come_first_and_once_found_by_name_or_beside_the_mod()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		WriteMod(disk, "bundled/base");
		WriteMod(disk, "work/middle", R"("base>=1.0")");
		const std::string top = WriteMod(disk, "work/top", R"("middle", "base")");
		std::string order;
		for (const Mod& mod : ModFinder(disk.root / "bundled").Resolve({top, "base"}))
			order += mod.name + (mod.requested ? "* " : " ");
		TS_ASSERT_EQUALS(order, "base* middle top* ");
	}

	void test_a_missing_unfit_or_circular_dependency_is_named()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		WriteMod(disk, "base");
		const auto resolve = [&](const char* needed) {
			return ModFinder(disk.root).Resolve({WriteMod(disk, "m", needed)});
		};
		ASSERT_ERROR_CONTAINS(
			resolve(R"("absent")"), R"(mod.json:1: error: m depends on the mod "absent", which is missing)");
		ASSERT_ERROR_CONTAINS(resolve(R"("base=2.0")"), "mod.json:1: error: m depends on base=2.0, but");
		ASSERT_ERROR_CONTAINS(resolve(R"("base=2.0")"), "is version 1.0");
		ASSERT_ERROR_CONTAINS(
			resolve(R"("m")"), "mod.json:1: error: these mods depend on each other in a cycle: m -> m");
	}

	void test_two_mods_may_not_share_a_name()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		ASSERT_ERROR_CONTAINS(
			ModFinder(disk.root).Resolve({WriteMod(disk, "a/m"), WriteMod(disk, "b/m")}), "rename one");
	}

	void test_an_unknown_name_gets_a_suggestion_or_another_programs_hint()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		WriteMod(disk, "checkers");
		const std::vector<ExternalMods> external{{.installHints = {{"chess", "install the package chess"}}}};
		const ModFinder finder(disk.root, external);
		ASSERT_ERROR_CONTAINS(finder.Find("chekers"), R"(did you mean "checkers"?)");
		ASSERT_ERROR_CONTAINS(finder.Find("chess"), R"(there is no mod named "chess"; install the package chess)");
	}

	void test_only_what_lies_in_a_mod_and_is_not_hidden_is_part_of_one()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		const std::filesystem::path mod = WriteMod(disk, "m");
		TS_ASSERT(IsPartOfMod(mod / "art/a.png", {}));
		TS_ASSERT(!IsPartOfMod(mod / ".git/config", {}));
		TS_ASSERT(!IsPartOfMod(disk.root / "notes.txt", {}));
	}

	void test_another_programs_base_folder_counts_as_a_mod_only_with_its_extension()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		const std::filesystem::path archive = disk.Write("shared", {{"shared.zip", ""}}) / "shared.zip";
		const std::vector<ExternalMods> external{{.baseFolder = "shared"}};
		TS_ASSERT(IsPartOfMod(archive, external));
		TS_ASSERT(!IsPartOfMod(archive, {}));
	}
};
