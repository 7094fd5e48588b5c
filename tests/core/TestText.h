#pragma once

#include "core/Text.h"
#include "support/Property.h"

#include <clocale>
#include <regex>

class TestText : public CxxTest::TestSuite
{
	using Words = std::vector<std::string>;

public:
	void test_trimming_removes_ascii_white_space_only()
	{
		TS_ASSERT_EQUALS(std::string(maniple::Trim(" \t\n\r\f\va b \n")), "a b");
		TS_ASSERT_EQUALS(std::string(maniple::Trim("\xA0x\x85")), "\xA0x\x85");
		TS_ASSERT(maniple::Trim(" \n").empty());
		TS_ASSERT(maniple::Trim({}).empty());
	}

	void test_splitting_gives_no_empty_word()
	{
		TS_ASSERT_EQUALS(maniple::SplitWords("\n a\t\tbc d "), (Words{"a", "bc", "d"}));
		TS_ASSERT_EQUALS(maniple::SplitWords("  "), Words());
		TS_ASSERT_EQUALS(maniple::SplitWords({}), Words());
	}

	void test_joining_keeps_empty_parts()
	{
		TS_ASSERT_EQUALS(maniple::Join({"", "a", "", "b"}, ", "), ", a, , b");
		TS_ASSERT_EQUALS(maniple::Join({}, ", "), "");
	}

	void test_lower_case_leaves_other_alphabets_alone() { TS_ASSERT_EQUALS(maniple::ToLowerCase("AZ@[É"), "az@[É"); }

	void test_quoting_gives_the_escapes_that_saves_hold()
	{
		using namespace std::string_literals;
		TS_ASSERT_EQUALS(
			maniple::Quote("\"\\\n\t\b\f\r\0\x1F"s), "\"\\\"\\\\\\n\\t\\u0008\\u000c\\u000d\\u0000\\u001f\"");
		TS_ASSERT_EQUALS(maniple::Quote("\\b\\\\r"), "\"\\\\b\\\\\\\\r\"");
		TS_ASSERT_EQUALS(maniple::Quote("/\x7Fé\xFF"), "\"/\x7Fé\xFF\"");
		TS_ASSERT_EQUALS(maniple::Quote({}), "\"\"");
		TS_ASSERT_EQUALS(maniple::Quote(std::string(10000, 'a')).size(), 10002U);
	}

	void test_only_star_and_question_mark_are_special_in_a_wildcard()
	{
		maniple::test::CheckProperty(5000, [] {
			const auto letters = rc::gen::resize(100, rc::gen::elementOf(std::string("**??aa[[]]!-\\./\xC3")));
			const auto pattern = *rc::gen::resize(7, rc::gen::container<std::string>(letters));
			// Most random texts match nothing, so this one is made from the pattern.
			std::string text;
			std::string expression;
			for (const char letter : pattern)
			{
				const bool isPlain = letter != '*' && letter != '?';
				text += isPlain && *rc::gen::resize(100, rc::gen::inRange(0, 8)) > 0
					? std::string(1, letter)
					: *rc::gen::resize(2, rc::gen::container<std::string>(letters));
				expression += letter == '*' ? ".*"
					: letter == '?'         ? "."
					: letter == 'a'         ? "a"
											: std::string{'\\', letter};
			}
			RC_ASSERT(maniple::MatchesWildcard(text, pattern) == std::regex_match(text, std::regex(expression)));
		});
		TS_ASSERT(!maniple::MatchesWildcard("a", std::string_view("a\0b", 3)));
	}

	void test_a_question_mark_is_one_byte_in_every_locale()
	{
		const std::string before = std::setlocale(LC_ALL, nullptr);
		TS_ASSERT(std::setlocale(LC_ALL, "C.UTF-8"));
		TS_ASSERT(!maniple::MatchesWildcard("é", "?"));
		TS_ASSERT(maniple::MatchesWildcard("é", "??"));
		std::setlocale(LC_ALL, before.c_str());
	}

	void test_a_misspelling_gets_the_closest_word_or_none()
	{
		const Words known{"Health", "Wealth", "Position"};
		TS_ASSERT_EQUALS(maniple::Suggest("Helath", known), "; did you mean \"Health\"?");
		TS_ASSERT_EQUALS(
			maniple::Suggest("position", known, "<", ">"), "; letter case matters; did you mean <Position>?");
		TS_ASSERT_EQUALS(maniple::Suggest("Armour", known), "");
	}
};
