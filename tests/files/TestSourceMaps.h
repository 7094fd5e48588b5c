#pragma once

#include "files/ModPacker.h"
#include "files/ModSourceMaps.h"
#include "support/Assertions.h"
#include "support/DiskFixture.h"

#include <algorithm>

class TestSourceMaps : public CxxTest::TestSuite
{
	using Disk = maniple::test::DiskFixture;

	static constexpr const char* Script = "simulation/A.js";
	static constexpr const char* Code = "a();\nb(); c();\n";
	static constexpr const char* Source = "a();\n\n  b();\n  c();\n";

	/// It leads 1:1 to 1:1, 2:1 to 3:3, and 2:6 to 4:3.
	static std::string MakeMap(const std::string& more = "", const std::string& mappings = "AAAA;AAEE,KACA")
	{
		return R"({"version":3,"sources":["../src/A.ts"],"mappings":")" + mappings + '"' + more + "}";
	}

	static Disk::Files MakeFiles(const std::string& map = MakeMap())
	{
		return {{"mod.json", "{}"}, {Script, std::string(Code) + "//# sourceMappingURL=A.js.map"},
			{"simulation/A.js.map", map}, {"src/A.ts", Source}};
	}

	static maniple::Mod Open(const std::filesystem::path& path)
	{
		maniple::Mod mod = maniple::ReadManifest(path);
		mod.sources = maniple::OpenSources(path);
		return mod;
	}

	/// The place that is shown for 2:7 of the script, and then any warnings.
	static std::string Follow(const maniple::FileSystem& files)
	{
		std::string warnings;
		maniple::ModSourceMaps maps(
			files, maniple::Log([&](const maniple::Diagnostic& each) { warnings += "\n" + each.ToString(); }));
		maniple::SourcePosition where{Script, 2, 7};
		maps.Follow(where);
		maps.Follow(where);
		TS_ASSERT_EQUALS(where.ToString(), "simulation/A.js:2:7");
		return where.Shown().ToString() + warnings;
	}

	static std::string FollowIn(const Disk::Files& files)
	{
		const Disk disk;
		return Follow(maniple::FileSystem({Open(disk.Write("m", files))}));
	}

public:
	void test_a_place_takes_the_segment_before_it_on_its_line()
	{
		const auto map = maniple::SourceMap::Parse(MakeMap("", "AAAA;EAEE,GACA,C"), "simulation/A.js.map");
		const auto find = [&](std::uint32_t line, std::uint32_t column) {
			return map.FindOriginal(line, column).value_or(maniple::SourcePosition{"none"}).ToString();
		};
		TS_ASSERT_EQUALS(find(1, 4), "src/A.ts:1:1");
		TS_ASSERT_EQUALS(find(2, 0), "src/A.ts:3");
		TS_ASSERT_EQUALS(find(2, 5), "src/A.ts:3:3");
		TS_ASSERT_EQUALS(find(2, 6), "src/A.ts:4:3");
		TS_ASSERT_EQUALS(find(2, 7), "none");
		TS_ASSERT_EQUALS(find(3, 1), "none");
	}

	void test_mappings_are_written_as_they_were_read()
	{
		const std::string mappings = ";AAAA,gBAAgB,C;;w+BACf";
		TS_ASSERT_EQUALS(EncodeMappings(maniple::SourceMap::Parse(MakeMap("", mappings), "a").segments), mappings);
	}

	void test_a_map_may_be_a_file_or_inline_or_in_sections_or_in_a_zip()
	{
		TS_ASSERT_EQUALS(FollowIn(MakeFiles()), "src/A.ts:4:3");
		TS_ASSERT_EQUALS(FollowIn(MakeFiles("\xEF\xBB\xBF// made today\r\n" + MakeMap())), "src/A.ts:4:3");
		TS_ASSERT_EQUALS(FollowIn(MakeFiles(R"({"version":3,"sections":[{"offset":{"line":1,"column":5},"map":)" +
							 MakeMap("", "AAGE") + "}]}")),
			"src/A.ts:4:3");
		Disk::Files files = MakeFiles();
		files[Script] = Code;
		TS_ASSERT_EQUALS(FollowIn(files), "src/A.ts:4:3");
		// {"version":3,"sources":["B.ts"],"mappings":";AAEE"}
		files[Script] += "//# sourceMappingURL=data:application/json;base64,"
						 "eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIkIudHMiXSwibWFwcGluZ3MiOiI7QUFFRSJ9\r\n";
		TS_ASSERT_EQUALS(FollowIn(files), "simulation/B.ts:3:3");

		const Disk disk;
		const std::string zip = maniple::PackMod({.path = disk.Write("m", MakeFiles())}).zip;
		TS_ASSERT_EQUALS(
			Follow(maniple::FileSystem({Open(disk.Write("zips", {{"m.zip", zip}}) / "m.zip")})), "src/A.ts:4:3");
	}

	void test_a_broken_or_stale_map_gives_one_warning_and_the_place_in_the_script()
	{
		for (const auto& [map, cause] :
			Disk::Files{{"{", "simulation/A.js.map:1:2"}, {"[]", "not of version 3"},
				{R"({"version":3})", "it needs a list"}, {MakeMap("", "AA"), "has 2 numbers"},
				{MakeMap("", "AAA!"), "not base 64"}, {MakeMap("", "AAAgggggggggA"), "does not end"},
				{MakeMap("", "AADA"), "out of range"}, {MakeMap("", "ACAA"), "a source that it does not list"},
				{MakeMap("", "gBAAA"), "another version of the script"}, {MakeMap("", "AAgBA"), "src/A.ts has changed"},
				{MakeMap(R"(,"sourcesContent":["old"])"), "src/A.ts has changed"}})
		{
			const std::string shown = FollowIn(MakeFiles(map));
			ASSERT_TEXT_CONTAINS(shown, "simulation/A.js:2:7\nsimulation/A.js:3: warning:", cause);
			TS_ASSERT_EQUALS(std::ranges::count(shown, '\n'), 1);
		}
	}

	void test_a_map_outside_the_mod_is_not_read()
	{
		const Disk disk;
		disk.Write("", {{"outside.js.map", MakeMap()}});
		Disk::Files files = MakeFiles();
		files[Script] = std::string(Code) + "//# sourceMappingURL=../../outside.js.map";
		TS_ASSERT_EQUALS(Follow(maniple::FileSystem({Open(disk.Write("m", files))})), "simulation/A.js:2:7");
	}

	void test_a_script_does_not_get_the_map_of_the_one_that_it_replaces()
	{
		const Disk disk;
		const maniple::Mod over = Open(disk.Write("over", {{"mod.json", "{}"}, {Script, MakeFiles()[Script]}}));
		TS_ASSERT_EQUALS(
			Follow(maniple::FileSystem({Open(disk.Write("m", MakeFiles())), over})), "simulation/A.js:2:7");
	}

	void test_maps_and_sources_are_in_no_listing_and_no_manifest()
	{
		const Disk disk;
		Disk::Files all = MakeFiles();
		all["simulation/B.ts"] = all["maps/random/C.js.map"] = "";
		const maniple::FileSystem files = maniple::FileSystem({Open(disk.Write("m", all))}).Tracked();
		const maniple::FileSystem bare({Open(disk.Write("bare", {{"mod.json", "{}"}, {Script, all[Script]}}))});
		TS_ASSERT_EQUALS(Follow(files), "src/A.ts:4:3");
		TS_ASSERT(files.ListTracked().empty());
		TS_ASSERT(files.List("", "", true) == bare.List("", "", true));
		TS_ASSERT(files.DigestRules() == bare.DigestRules());
		TS_ASSERT(files.HashMod(files.GetMods()[0]) == bare.HashMod(bare.GetMods()[0]));
	}
};
