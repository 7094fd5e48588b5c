#pragma once

#include "core/Text.h"
#include "files/JsonPatch.h"
#include "files/ModClashes.h"
#include "files/PatchFaults.h"
#include "support/Assertions.h"
#include "support/ModStack.h"

#include <algorithm>
#include <cxxtest/TestSuite.h>

/// Which patches apply, what JSON patches do, and the clashes between mods.
class TestPatches : public CxxTest::TestSuite
{
	using ModStack = maniple::test::ModStack;
	using Files = maniple::test::DiskFixture::Files;

	static constexpr const char* Data = "simulation/a.json";
	static constexpr const char* Patch = "simulation/a.patch.json";

	ModStack& Game(const char* data = R"({"n": 0})")
	{
		return stack.emplace().Add("game", {{Data, data}, {"simulation/templates/cow.xml", "<Entity/>"}});
	}

	static std::string Faults(const ModStack& mods)
	{
		std::string text;
		for (const maniple::Diagnostic& fault : FindPatchFaults(mods.Open()))
			text += fault.ToString() + "\n";
		return text;
	}

	/// Each clash as the names of the loser and the winner.
	static std::string Clashes(const ModStack& mods)
	{
		std::vector<std::string> pairs;
		for (const maniple::ModClash& clash : FindClashes(mods.Open()))
			pairs.push_back(clash.firstMod + "<" + clash.secondMod);
		return maniple::Join(pairs, " ");
	}

	std::string Clashes(const Files& first, const Files& second)
	{
		return Clashes(Game().AddOn("a", first).AddOn("b", second));
	}

	static Files Cow(const std::string& body)
	{
		return {{"simulation/templates/cow.patch.xml", "<Entity>" + body + "</Entity>"}};
	}

	std::optional<ModStack> stack;

public:
	void tearDown() override { stack.reset(); }

	void test_a_merge_patch_merges_objects_and_replaces_all_else()
	{
		for (const auto& [target, patch, result] : std::initializer_list<std::array<const char*, 3>>{
				 {R"({"z":1,"a":2})", R"({"m":3,"z":4})", R"({"z":4,"a":2,"m":3})"},
				 {R"({"a":{"b":1,"c":2}})", R"({"a":{"b":null},"x":null})", R"({"a":{"c":2}})"},
				 {R"({"a":[1,2]})", R"({"a":[{"b":null}]})", R"({"a":[{"b":null}]})"},
				 {R"({"a":null})", R"({"b":{"c":{"d":null}}})", R"({"a":null,"b":{"c":{}}})"},
				 {"[1]", R"({"a":"}\""})", R"({"a":"}\""})"}, {R"({"a":1})", "null", "null"},
				 {R"({"a":1,"b":2,"a":3})", R"({"\u0062":5})", R"({"a":3,"b":5})"},
				 {R"({"a":12345678901234567890123,"b":-0})", R"({"c":1e999,"d":0.10})",
					 R"({"a":12345678901234567890123,"b":-0,"c":1e999,"d":0.10})"}})
			TS_ASSERT_EQUALS(maniple::ApplyMergePatches({"", target}, {{"", patch}}), result);
	}

	void test_patches_apply_in_load_order_and_are_in_no_listing()
	{
		Game()
			.AddOn("z", {{Patch, "\xEF\xBB\xBF// Dearer.\r\n{\"n\": 1, \"z\": 1}"}})
			.AddOn("y:1", {{Patch, R"({"n": 2})"}});
		const maniple::FileSystem files = stack->Open();
		TS_ASSERT_EQUALS(files.Read(Data), R"({"n":2,"z":1})");
		TS_ASSERT_EQUALS(files.List("", "a.json", true).size() + files.List("", "patch.json", true).size(), 1U);
		TS_ASSERT(!files.Exists(Patch));
	}

	void test_a_broken_patch_is_blamed_by_mod_and_line()
	{
		ASSERT_ERROR_CONTAINS(Game().AddOn("a", {{Patch, "{\n,}"}}).Open().Read(Data), "a:simulation/a.patch.json:2:");
	}

	void test_a_later_file_or_deletion_drops_the_earlier_patches()
	{
		const Files first{{Patch, R"({"a": 1})"}};
		Game()
			.AddOn("a", first)
			.AddOn("b", {{Data, "{}"}, {Patch, R"({"b": 1})"}})
			.AddOn("c", {{Patch, R"({"c": 1})"}});
		TS_ASSERT_EQUALS(stack->Open().Read(Data), R"({"b":1,"c":1})");
		Game().AddOn("a", first).AddOn("b", {{"simulation/a.patch.json.DELETED", ""}});
		TS_ASSERT_EQUALS(stack->Open().Read(Data), R"({"n": 0})");
		Game().AddOn("a", first).AddOn("b", {{"simulation.DELETED", ""}}).AddOn("c", first);
		TS_ASSERT_EQUALS(Faults(*stack), "");
		TS_ASSERT_EQUALS(Clashes(*stack), "a<b c<b");
		ASSERT_TEXT_CONTAINS(Faults(stack->Add("d", first, R"("dependencies": ["b"])")), "the mod b has deleted it");
	}

	void test_a_patch_for_an_optional_dependency_waits_for_it()
	{
		Game().AddOn("a",
			{{"optional/b/simulation/a.patch.json", R"({"n": 2})"}, {Patch, R"({"n": 1})"},
				{"optional/b/simulation/b.patch.json", "{}"}},
			R"("optionalDependencies": ["b"])");
		TS_ASSERT_EQUALS(Faults(*stack) + stack->Open().Read(Data), R"({"n":1})");
		stack->AddOn("b", {{"simulation/b.json", "{}"}});
		TS_ASSERT_EQUALS(Faults(*stack) + stack->Open().Read(Data), R"({"n":2})");
	}

	void test_a_patch_of_nothing_gets_advice()
	{
		const auto fault = [&](const char* path) {
			return Faults(Game().AddOn("a", {{path, "{}"}}, R"("optionalDependencies": ["horses"])"));
		};
		ASSERT_TEXT_CONTAINS(fault("simulation/templates/cwo.patch.xml"),
			"a:simulation/templates/cwo.patch.xml:1:1: error:", "did you mean cow.patch.xml?");
		ASSERT_TEXT_CONTAINS(fault("simulation/data/a.patch.json"), "to patch simulation/a.json, move");
		ASSERT_TEXT_CONTAINS(fault("art/stallion.patch.json"), "move this under optional/horses/");
		ASSERT_TEXT_CONTAINS(fault("optional/horse/simulation/a.patch.json"), "did you mean \"horses\"");
		ASSERT_TEXT_CONTAINS(fault("mod.patch.json"), "cannot be patched");
		ASSERT_ERROR_CONTAINS(fault("simulation/a.Patch.json"), "rename it to simulation/a.patch.json");
	}

	void test_a_patch_that_is_added_edited_or_deleted_on_disk_is_a_change()
	{
		maniple::FileSystem files = Game().AddOn("b", {}).AddOn("a", {{Patch, R"({"n": 1})"}}).Open();
		const auto reload = [&] {
			const maniple::FileChanges changes = files.FindChangesOnDisk();
			TS_ASSERT_EQUALS(changes.size(), 1U);
			files = files.With(changes);
			TS_ASSERT(files.DigestRules() == stack->Open().DigestRules());
			return files.Read(Data);
		};
		stack->disk.Write("b", {{Patch, R"({"n": 2, "b": 1})"}});
		TS_ASSERT_EQUALS(reload(), R"({"n":1,"b":1})");
		stack->disk.Write("a", {{Patch, R"({"n": 3})"}});
		TS_ASSERT_EQUALS(reload(), R"({"n":3,"b":1})");
		std::filesystem::remove(stack->disk.root / "a" / Patch);
		TS_ASSERT_EQUALS(reload(), R"({"n":2,"b":1})");
	}

	void test_the_digests_cover_the_order_of_patches_and_those_of_a_map()
	{
		Game().AddOn("a", {{Patch, "1"}, {"maps/m.json", "{}"}}).AddOn("b", {{Patch, "2"}, {"maps/m.patch.json", "3"}});
		const maniple::FileSystem files = stack->Open().Tracked();
		files.Read("maps/m.json");
		TS_ASSERT(files.ListTracked() == (maniple::FileDigests{{"maps/m.json", maniple::Digest::Of("3")}}));
		std::swap(stack->named[1], stack->named[2]);
		TS_ASSERT(files.DigestRules() != stack->Open().DigestRules());
	}

	void test_whole_files_clash_unless_they_are_equal_or_describe_their_mods()
	{
		TS_ASSERT_EQUALS(Clashes({{Data, "1"}}, {{Data, "2"}}), "a<b");
		TS_ASSERT_EQUALS(Clashes({{Patch, "1"}}, {{Data, "2"}}), "a<b");
		TS_ASSERT_EQUALS(Clashes({{"simulation/a.json.DELETED", ""}}, {{Data, "2"}}), "a<b");
		TS_ASSERT_EQUALS(Clashes({{Data, "1\r\n"}}, {{Data, "1\n"}}), "");
		TS_ASSERT_EQUALS(
			Clashes({{"README", "a"}, {"art/icon.png", "a"}}, {{"README", "b"}, {"art/icon.png", "b"}}), "");
	}

	void test_json_values_clash_if_one_undoes_the_other()
	{
		for (const auto& [first, second, expected] :
			std::initializer_list<std::array<const char*, 3>>{{R"({"n": 1})", R"({"n": 2})", "a<b"},
				{R"({"n": [5]})", R"({"n": [ 5.0 ]})", ""}, {R"({"o": {"a": 1}})", R"({"o": {"b": 2}})", ""},
				{R"({"o": {"a": 1, "b": 1}})", R"({"o": null})", "a<b"},
				{R"({"o": null})", R"({"o": {"a": 1}})", "a<b"}, {R"({"o": null})", R"({"o": null})", ""}})
			TSM_ASSERT_EQUALS(second, Clashes({{Patch, first}}, {{Patch, second}}), expected);
		TS_ASSERT_EQUALS(Clashes({{Data, R"({"n": 1})"}}, {{Patch, R"({"n": 2})"}}), "a<b");
		TS_ASSERT_EQUALS(Clashes({{Data, R"({"n": 0, "a": 1})"}}, {{Patch, R"({"n": 2})"}}), "");
	}

	void test_template_values_clash_unless_they_add_up()
	{
		for (const auto& [first, second, expected] :
			std::initializer_list<std::array<const char*, 3>>{{"<A><B>1</B></A>", "<A><B>2</B></A>", "a<b"},
				{"<A><B>1</B></A>", "<A><B> 1 </B><C/></A>", ""}, {"<A op='add'>1</A>", "<A op='mul'>2</A>", ""},
				{"<A>1</A>", "<A op='mul'>2</A>", ""}, {"<A datatype='tokens'>x</A>", "<A datatype='tokens'>y</A>", ""},
				{"<A datatype='tokens' replace=''>x</A>", "<A datatype='tokens' replace=''>y</A>", "a<b"},
				{"<A r='1'/>", "<A r='2'/>", "a<b"}, {"<A><B>1</B></A>", "<A disable=''/>", "a<b"},
				{"<A><B>1</B></A>", "<A replace=''><C/></A>", "a<b"},
				{"<A><B>1</B></A>", "<A replace=''><B>1</B></A>", ""}, {"<A/>", "<A><B>1</B></A>", ""}})
			TSM_ASSERT_EQUALS(second, Clashes(Cow(first), Cow(second)), expected);
	}

	void test_a_clash_names_both_places_until_a_dependency_settles_it()
	{
		Game().AddOn("a", Cow("\n<Hide>black</Hide>")).AddOn("b", Cow("\n\n<Hide>red</Hide>"));
		const maniple::ModClash clash = FindClashes(stack->Open()).at(0);
		TS_ASSERT_EQUALS(clash.where.ToString(), "b:simulation/templates/cow.patch.xml:3:1");
		ASSERT_TEXT_CONTAINS(clash.message, "a sets Hide to \"black\" at a:simulation/templates/cow.patch.xml:2",
			"b sets Hide to \"red\"");
		stack->AddOn("c", {}, R"("optionalDependencies": ["a"])");
		TS_ASSERT_EQUALS(
			Clashes(stack->AddOn("d", Cow("<Hide>grey</Hide>"), R"("optionalDependencies": ["b", "c"])")), "");
	}
};
