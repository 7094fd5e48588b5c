#pragma once

#include "files/Json.h"
#include "files/PlainText.h"
#include "files/Xml.h"
#include "support/Assertions.h"

#include <cmath>

class TestTextFormats : public CxxTest::TestSuite
{
	static maniple::json::value ReadJson(const std::string& bytes)
	{
		return maniple::ParseJson(maniple::NormaliseFile("a.json", bytes), {"a.json"});
	}

	static std::string Repeat(const std::string& text, int count)
	{
		std::string repeated;
		while (count-- > 0)
			repeated += text;
		return repeated;
	}

public:
	void test_text_from_any_editor_becomes_utf8_with_line_feeds()
	{
		using namespace std::string_literals;
		for (const std::string& saved : {"ë\n𝄞"s, "\xEF\xBB\xBFë\r\n𝄞"s, "ë\r𝄞"s,
				 "\xFF\xFE\xEB\0\r\0\n\0\x34\xD8\x1E\xDD"s, "\xFE\xFF\0\xEB\0\n\xD8\x34\xDD\x1E"s})
			TS_ASSERT_EQUALS(maniple::NormaliseText(saved), "ë\n𝄞");
		TS_ASSERT_EQUALS(maniple::NormaliseFile("a.png", "\r\n"), "\r\n");
	}

	void test_a_byte_that_is_not_utf8_is_named_with_its_position()
	{
		ASSERT_ERROR_CONTAINS(ReadJson("\n\"Zo\xEB\""), "a.json:2:4: error: the byte 0xEB is not UTF-8");
	}

	void test_json_may_have_comments_outside_its_strings()
	{
		TS_ASSERT_EQUALS(maniple::SerializeJson(ReadJson("[1, // one\n/* two */ \"a\\\"//b\"]")), "[1,\"a\\\"//b\"]");
	}

	void test_json_numbers_are_rounded_as_the_compiler_rounds_them()
	{
		TS_ASSERT_EQUALS(ReadJson("2.2250738585072011e-308").as_double(), 2.2250738585072011e-308);
		TS_ASSERT_EQUALS(ReadJson("123456789012345678901234567890").as_double(), 123456789012345678901234567890.0);
		TS_ASSERT(std::signbit(ReadJson("-0").as_double()));
		TS_ASSERT(std::isinf(ReadJson("1e99999999999").as_double()));
	}

	void test_lone_surrogates_and_infinities_survive_in_json()
	{
		const std::string text = "[\"a\\udc00\\ud800b\",1e999,-1e999,\"Infinity\"]";
		TS_ASSERT_EQUALS(maniple::SerializeJson(ReadJson(text)), text);
	}

	void test_text_after_the_value_and_half_an_escape_are_refused()
	{
		ASSERT_ERROR_CONTAINS(ReadJson("[1] 2"), "a.json:1:5: error: this is not valid JSON");
		ASSERT_ERROR_CONTAINS(ReadJson("\"\\ud80\""), "a.json:1:7: error: this is not valid JSON");
		ASSERT_ERROR_CONTAINS(ReadJson("\"\\ud800"), "a.json:1:8: error: this is not valid JSON");
		ASSERT_ERROR_CONTAINS(ReadJson("1e"), "a.json:1:3: error: this is not valid JSON");
	}

	void test_a_usual_mistake_in_json_gets_its_own_advice()
	{
		ASSERT_ERROR_CONTAINS(ReadJson(" \n"), "it is empty");
		ASSERT_ERROR_CONTAINS(ReadJson("[NaN]"), "finite number");
		ASSERT_ERROR_CONTAINS(ReadJson("[-Infinity]"), "finite number");
		ASSERT_ERROR_CONTAINS(ReadJson("[“a”]"), "plain quotes");
		ASSERT_ERROR_CONTAINS(ReadJson("[1] /* open"), "a.json:1:5");
		ASSERT_ERROR_CONTAINS(ReadJson("{\"speed\": 1,5}"), "write a point, not a comma");
	}

	void test_an_xml_element_has_its_text_attributes_and_position()
	{
		const maniple::XmlElement root =
			maniple::ParseXml("<a>\n  <b c='1 &lt; 2'>x<![CDATA[&]]></b><!-- caf\xE9 --></a>", "a.xml");
		const maniple::XmlElement& child = root.children.at(0);
		TS_ASSERT_EQUALS(child.text, "x&");
		TS_ASSERT_EQUALS(*child.FindAttribute("c"), "1 < 2");
		TS_ASSERT_EQUALS(child.line, 2U);
		TS_ASSERT_EQUALS(child.column, 3U);
		TS_ASSERT_EQUALS(child.ToString(), "<b c=\"1 &#60; 2\">x&#38;</b>");
	}

	void test_json_and_xml_nest_at_most_256_deep()
	{
		ASSERT_ERROR_CONTAINS(ReadJson(Repeat("[", 257) + Repeat("]", 257)), "a.json:1:257");
		ASSERT_ERROR_CONTAINS(ReadJson(Repeat("[", 257) + Repeat("]", 257)), "at most 256 deep");
		ASSERT_ERROR_CONTAINS(maniple::ParseXml(Repeat("<a>", 257) + Repeat("</a>", 257), "a.xml"),
			"a.xml:1: error: these elements nest more than 256 deep");
		TS_ASSERT_EQUALS(maniple::ParseXml(Repeat("<a>", 256) + Repeat("</a>", 256), "a.xml").name, "a");
	}

	void test_the_counts_of_xml_elements_and_attributes_are_limited()
	{
		ASSERT_ERROR_CONTAINS(
			maniple::ParseXml("<a>" + Repeat("<b/>", 2'000'000) + "</a>", "a.xml"), "more than 2000000 elements");
		std::string start = "\n<a";
		for (int index = 0; index < 256; ++index)
			start += fmt::format(" a{}='\">'", index);
		TS_ASSERT_EQUALS(maniple::ParseXml(start + "/>", "a.xml").attributes.size(), 256U);
		ASSERT_ERROR_CONTAINS(
			maniple::ParseXml(start + " b=''/>", "a.xml"), "a.xml:2: error: this element has more than 256 attributes");
	}

	void test_xml_that_is_malformed_or_declares_entities_is_refused()
	{
		ASSERT_ERROR_CONTAINS(maniple::ParseXml("<a>\n</b>", "a.xml"), "a.xml:2:");
		ASSERT_ERROR_CONTAINS(
			maniple::ParseXml("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", "a.xml"), "entities cannot be declared");
	}
};
