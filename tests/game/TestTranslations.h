#pragma once

#include "game/translation/Languages.h"
#include "game/translation/Translator.h"
#include "support/Assertions.h"
#include "support/ModStack.h"

#include <cxxtest/TestSuite.h>

class TestTranslations : public CxxTest::TestSuite
{
	static constexpr const char* Polish = R"(# A comment
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
"|| n%100>=20) ? 1 : 2);\n"

msgid "Open"
msgstr "Otwórz"

msgctxt "seat"
msgid "Open"
msgstr "Wolne"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Stare"

msgid "{count} ship"
msgid_plural "{count} ships"
msgstr[0] "statek"
msgstr[1] "{count} statki"
msgstr[2] "{count} statków"

#, fuzzy, python-brace-format
msgid "Guess"
msgstr "Zgadnij"

msgid "Empty"
msgstr ""

msgid ""
"Two\n"
"lines"
msgstr "\"Dwie\"\t\\" "\303\263"
)";

	static std::string Find(const maniple::PoFile& file, const maniple::MessageKey& key)
	{
		return file.Find(key) ? *file.Find(key) : "none";
	}

	static std::string Entry(const std::string& text, const std::string& translation)
	{
		return fmt::format("msgid \"{}\"\nmsgstr \"{}\"\n", text, translation);
	}

public:
	void test_contexts_escapes_and_joined_strings_are_read_and_fuzzy_or_empty_entries_are_not()
	{
		const maniple::PoFile file(Polish, "pl.po");
		TS_ASSERT_EQUALS(Find(file, {"", "Open"}), "Otwórz");
		TS_ASSERT_EQUALS(Find(file, {"seat", "Open"}), "Wolne");
		TS_ASSERT_EQUALS(Find(file, {"", "Two\nlines"}), "\"Dwie\"\t\\ó");
		for (const char* text : {"Guess", "Empty", "Gone", ""})
			TS_ASSERT_EQUALS(Find(file, {"", text}), "none");
		TS_ASSERT(file.GetFaults().empty());
	}

	void test_the_header_chooses_the_plural_form()
	{
		const maniple::PoFile file(Polish, "pl.po");
		for (const auto& [count, form] : {std::pair(1U, "statek"), {0U, "{count} statków"}, {4U, "{count} statki"},
				 {12U, "{count} statków"}, {22U, "{count} statki"}, {112U, "{count} statków"}})
			TS_ASSERT_EQUALS(Find(file, {"", "{count} ship", count}), form);
	}

	void test_a_plural_rule_follows_the_precedence_of_c_and_survives_nonsense()
	{
		const auto choose = [](const std::string& rule, std::uint64_t n) {
			return maniple::PluralRule("nplurals=9; plural=" + rule).Choose(n);
		};
		TS_ASSERT_EQUALS(choose("1 + 2 * n - 6 / 2 - 1", 4), 5U);
		TS_ASSERT_EQUALS(choose("!n || n > 5 && n != 0", 0), 1U);
		TS_ASSERT_EQUALS(choose("n / 0 + n % 0", 4), 0U);
		TS_ASSERT_EQUALS(choose("n", 9), 0U);
		ASSERT_ERROR_CONTAINS(choose("(n > 1", 0), R"x(Plural-Forms lacks ")")x");
		ASSERT_ERROR_CONTAINS(choose("n = 1", 0), "lacks an operator");
		ASSERT_ERROR_CONTAINS(choose(std::string(100'000, '('), 0), "longer than 600");
	}

	void test_a_file_from_windows_reads_the_same()
	{
		std::string wide = "\xFF\xFE";
		for (const char16_t unit : std::u16string_view(u"msgid \"Open\"\r\nmsgstr \"Otwórz\"\r\n"))
			wide += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
		for (const std::string& bytes : {wide, "\xEF\xBB\xBF" + Entry("Open", "Otwórz")})
			TS_ASSERT_EQUALS(Find(maniple::PoFile(bytes, "pl.po"), {"", "Open"}), "Otwórz");
	}

	void test_a_malformed_file_is_refused_with_its_line_and_cause()
	{
		for (const auto& [text, message] : std::map<std::string, std::string>{
				 {"msgid \"a\"\nmsgstr \"b", "a.po:2: error: this string has no closing quote"},
				 {"msgid \"a\"\nmsgstr \"b \"c\"\"", "a.po:2: error: expected text in straight quotes"},
				 {"msgid \"a\"\nmsgid \"b\"", R"(a.po:2: error: expected msgstr here, not "msgid")"},
				 {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"\"", "a.po:3: error: expected msgstr[0]"},
				 {"\nmsgid \"a\"", "a.po:2: error: this entry has no msgstr"},
				 {Entry("a", "\\q"), "a.po:2: error: this string has an unknown escape"},
				 {Entry("a", "\xF6"), "a.po:2:9: error: the byte 0xF6 is not UTF-8"},
				 {std::string((16 << 20) + 1, '#'), "larger than 16 MiB"}})
		{
			const std::string& bytes = text;
			ASSERT_ERROR_CONTAINS(maniple::PoFile(bytes, "a.po"), message);
		}
	}

	void test_a_wrong_entry_is_left_out_and_the_others_stay()
	{
		const maniple::PoFile file(Entry("Hi, {name}", "Hallo, {Name}") + Entry("a", "b") + Entry("a", "c") +
				"msgid \"x\"\nmsgid_plural \"y\"\nmsgstr[0] \"z\"",
			"de.po");
		TS_ASSERT_EQUALS(Find(file, {"", "Hi, {name}"}), "none");
		TS_ASSERT_EQUALS(Find(file, {"", "a"}), "b");
		ASSERT_TEXT_CONTAINS(file.GetFaults().at(0).ToString(), "de.po:1: warning: this translation has {Name}");
		ASSERT_TEXT_CONTAINS(
			file.GetFaults().at(1).ToString(), "de.po:5: warning: this msgid is translated further up");
		ASSERT_TEXT_CONTAINS(file.GetFaults().at(2).ToString(), "de.po:7: warning: this entry has 1 form");
	}

	void test_a_language_falls_back_on_other_regions_but_not_on_another_script()
	{
		using Codes = std::vector<std::string>;
		const Codes offered{"de", "pt", "pt_BR", "pt_PT", "sr", "sr@latin", "zh_CN", "zh-Hant"};
		TS_ASSERT_EQUALS(maniple::RankLanguages("pt_BR", offered), (Codes{"pt_BR", "pt", "pt_PT"}));
		TS_ASSERT_EQUALS(maniple::RankLanguages("de_AT", offered), Codes{"de"});
		TS_ASSERT_EQUALS(maniple::RankLanguages("zh_TW", offered), Codes{"zh-Hant"});
		TS_ASSERT_EQUALS(maniple::RankLanguages("zh_SG", offered), Codes{"zh_CN"});
		TS_ASSERT_EQUALS(maniple::RankLanguages("sr_RS@latin", offered), Codes{"sr@latin"});
		TS_ASSERT_EQUALS(maniple::NameLanguage("fr"), "Français");
		TS_ASSERT_EQUALS(maniple::NameLanguage("german"), "");
	}

	void test_each_mod_has_its_own_file_a_later_one_wins_and_a_broken_one_warns_once()
	{
		maniple::test::ModStack mods;
		mods.Add("game", {{"translations/de.po", Entry("a", "game's a") + Entry("b", "game's b")}})
			.AddOn("more", {{"translations/de.po", Entry("b", "add-on's b")}})
			.AddOn("torn", {{"translations/de.po", "msgid"}});
		std::vector<std::string> logged;
		const maniple::ModFinder finder(mods.disk.root);
		maniple::Translator translator(mods.disk.Write("menus", {{"translations/de.po", Entry("a", "engine's a")}}),
			finder, maniple::Log([&](const maniple::Diagnostic& each) { logged.push_back(each.ToString()); }));
		using Order = maniple::Translator::Order;
		translator.SetLanguage("de_CH");
		translator.SetGame(mods.Resolve());
		const std::uint32_t revision = translator.GetRevision();
		translator.SetGame(mods.Resolve());
		TS_ASSERT_EQUALS(translator.GetRevision(), revision);
		TS_ASSERT_EQUALS(*translator.Find(Order::GameFirst, {"", "a"}), "game's a");
		TS_ASSERT_EQUALS(*translator.Find(Order::EngineFirst, {"", "a"}), "engine's a");
		TS_ASSERT_EQUALS(*translator.Find(Order::EngineFirst, {"", "b"}), "add-on's b");
		TS_ASSERT_EQUALS(logged.size(), 1U);
		ASSERT_TEXT_CONTAINS(logged.at(0), "torn/translations/de.po:1: warning: ", "its texts stay untranslated");

		translator.SetGame({});
		maniple::json::value mode =
			maniple::ParseJson(R"({"label":"b","value":{"label":"b"},"settings":{"about":"b"}})", {});
		translator.TranslateLabels("game", mode);
		TS_ASSERT_EQUALS(
			maniple::SerializeJson(mode), R"({"label":"game's b","value":{"label":"b"},"settings":{"about":"b"}})");
	}
};
