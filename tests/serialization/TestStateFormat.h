#pragma once

#include "serialization/Fields.h"
#include "serialization/StateCopy.h"
#include "serialization/StateDiff.h"
#include "serialization/StateText.h"
#include "support/Assertions.h"

#include <map>

namespace maniple::test
{

struct Granary
{
	std::int32_t grain = 0;
	std::vector<std::string> keepers;
	Packed<std::uint8_t> bins;
};
MANIPLE_FIELDS(Granary, grain, keepers, bins)

} // namespace maniple::test

class TestStateFormat : public CxxTest::TestSuite
{
	using Granaries = std::map<std::uint32_t, maniple::test::Granary>;
	using Purpose = maniple::StateWriter::Purpose;

	static maniple::StateWriter Write(const Granaries& granaries, Purpose purpose)
	{
		maniple::StateWriter writer(purpose);
		writer.BeginType("Granary", 0);
		for (const auto& [entity, granary] : granaries)
		{
			writer.BeginComponent(entity);
			maniple::WriteNative(writer, granary);
		}
		writer.EndType();
		return writer;
	}

	static std::string Save(const Granaries& granaries) { return Write(granaries, Purpose::Save).FinishSave(); }

	static std::string ToUtf8(maniple::Tag tag, std::string_view bytes)
	{
		maniple::StateValue value{tag, static_cast<std::uint32_t>(bytes.size())};
		value.data = bytes.data();
		return value.ToUtf8();
	}

public:
	void test_a_varint_has_seven_bits_a_byte_lowest_first()
	{
		maniple::ByteWriter out;
		out.PutVarint(300);
		TS_ASSERT_EQUALS(std::string(out.View()), "\xAC\x02");
		TS_ASSERT_EQUALS(maniple::ByteReader("\xAC\x02").GetVarint(), 300U);
		ASSERT_ERROR_CONTAINS(maniple::ByteReader("\xAC").GetVarint(), "it ends too soon");
		ASSERT_ERROR_CONTAINS(maniple::ByteReader("\x80\x80\x80\x80\x10").GetVarint32(), "a number is too large");
	}

	void test_a_saved_string_becomes_utf8_and_keeps_a_lone_surrogate()
	{
		TS_ASSERT_EQUALS(ToUtf8(maniple::Tag::Latin1, "Zo\xEB"), "Zoë");
		TS_ASSERT_EQUALS(ToUtf8(maniple::Tag::Utf16, "\xAC\x20\x34\xD8\x1E\xDD"), "€𝄞");
		TS_ASSERT_EQUALS(ToUtf8(maniple::Tag::Utf16, "\x1E\xDD\x34\xD8"), "\xED\xB4\x9E\xED\xA0\xB4");
	}

	void test_a_key_is_shown_as_a_script_would_write_it()
	{
		TS_ASSERT_EQUALS(maniple::ShowKeyStep("name"), ".name");
		TS_ASSERT_EQUALS(maniple::ShowKeyStep("1 a\r"), "[\"1 a\\u000d\"]");
		TS_ASSERT_EQUALS(maniple::ShowKeyStep("\xED\xA0\xB4"), "[\"\\ud834\"]");
	}

	void test_a_value_is_shown_on_one_line_and_cut_at_a_limit()
	{
		const std::string bytes = Save({{5, {7, {"Ann"}, {1, 255}}}});
		const maniple::StateGraph graph(bytes);
		const maniple::StateValue& value = *graph.FindSection("Granary")->Find(5);
		TS_ASSERT_EQUALS(maniple::ShowValue(graph, value), "{grain: 7, keepers: [\"Ann\"], bins: <01ff>}");
		TS_ASSERT_EQUALS(maniple::ShowValue(graph, value, 6), "{grain...");
	}

	void test_a_diff_names_the_entity_and_the_path_of_each_difference()
	{
		const std::string a = Save({{5, {7, {"Ann", "Bo"}, {1, 2}}}, {6, {}}});
		const std::string b = Save({{5, {7, {"Ann", "Cy"}, {1, 3}}}, {6, {}}});
		std::vector<std::string> lines;
		for (const maniple::StateDifference& each : maniple::DiffStates(maniple::StateGraph(a), maniple::StateGraph(b)))
			lines.push_back(each.ToString("A", "B"));
		TS_ASSERT_EQUALS(lines,
			(std::vector<std::string>{"entity 5 Granary.bins[byte 1] is 2 in A, 3 in B",
				"entity 5 Granary.keepers[1] is \"Bo\" in A, \"Cy\" in B"}));
	}

	void test_a_save_hashes_as_the_state_that_it_was_made_from()
	{
		const Granaries granaries{{5, {7, {"Ann"}, {1}}}, {300, {}}};
		const std::string bytes = Save(granaries);
		TS_ASSERT_EQUALS(maniple::HashState(maniple::StateGraph(bytes)).hash.ToHex(),
			Write(granaries, Purpose::Hash).FinishHash().hash.ToHex());
	}

	void test_a_change_shows_only_in_its_own_branch_of_the_hash_tree()
	{
		const maniple::HashTree a = Write({{5, {}}, {300, {}}, {301, {1}}}, Purpose::HashWithLeaves).FinishHash();
		const maniple::HashTree b = Write({{5, {}}, {300, {}}, {301, {2}}}, Purpose::HashWithLeaves).FinishHash();
		const auto& before = a.types.at(0).ranges;
		const auto& after = b.types.at(0).ranges;
		TS_ASSERT(a.hash != b.hash);
		TS_ASSERT(before.at(0).hash == after.at(0).hash);
		TS_ASSERT(before.at(1).leaves.at(0).hash == after.at(1).leaves.at(0).hash);
		TS_ASSERT(before.at(1).leaves.at(1).hash != after.at(1).leaves.at(1).hash);
	}

	void test_a_cut_or_lengthened_state_is_refused()
	{
		const std::string bytes = Save({{5, {7, {"Ann"}, {1}}}});
		for (std::size_t size = 0; size < bytes.size(); ++size)
			ASSERT_ERROR_CONTAINS(maniple::StateGraph(bytes.substr(0, size)), "the data is damaged");
		ASSERT_ERROR_CONTAINS(maniple::StateGraph(bytes + "x"), "there are bytes after its end");
	}

	void test_a_packed_cell_converts_as_a_typed_array_does()
	{
		maniple::ColumnLayout layout;
		layout.Add("cell", maniple::ColumnType::Int8);
		std::string page(layout.pageBytes, '\0');
		const maniple::ColumnField& field = layout.fields.front();
		for (const auto& [given, kept] : std::map<double, double>{{-1.9, -1}, {200, -56}, {HUGE_VAL, 0}})
		{
			field.Write(page.data(), 255, given);
			TS_ASSERT_EQUALS(field.Read(page.data(), 255), kept);
		}
		TS_ASSERT(field.Fits(127) && !field.Fits(128));
	}

	void test_a_range_of_rows_may_cross_words()
	{
		std::vector<std::uint32_t> rows;
		maniple::RowMask::Between(62, 66).ForEach([&](std::uint32_t row) { rows.push_back(row); });
		TS_ASSERT_EQUALS(rows, (std::vector<std::uint32_t>{62, 63, 64, 65}));
		TS_ASSERT(maniple::RowMask::Between(0, 256).IsFull());
	}
};
