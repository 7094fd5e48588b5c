#pragma once

#include "simulation/templates/TemplateLibrary.h"
#include "support/Assertions.h"
#include "support/ModStack.h"

#include <cxxtest/TestSuite.h>

class TestTemplatePatches : public CxxTest::TestSuite
{
	using Files = maniple::test::DiskFixture::Files;

	/// A template as JSON, with an add-on for each of `patches`. Paths start in the folder of templates.
	static std::string Resolve(const std::string& name, const std::vector<Files>& patches)
	{
		const auto place = [](const Files& files) {
			Files placed;
			for (const auto& [path, text] : files)
				placed["simulation/templates/" + path] = text;
			return placed;
		};
		maniple::test::ModStack mods;
		mods.Add("game",
			place({{"beast.xml", "<Entity><A>2</A><T datatype='tokens'>x y</T><Z/></Entity>"},
				{"cow.xml", "<Entity parent='beast'/>"},
				{"calf.xml", "<Entity parent='cow'><A op='add'>-1</A></Entity>"},
				{"mixins/big.xml", "<Entity><A op='mul'>2</A></Entity>"},
				{"special/filter/ghost.xml", "<Entity filtered=''><Z merge=''/></Entity>"}}));
		for (const Files& files : patches)
			mods.AddOn("m" + std::to_string(mods.named.size()), place(files));
		const maniple::FileSystem files = mods.Open();
		maniple::TemplateLibrary library(files, maniple::Log());
		TS_ASSERT_EQUALS(library.List().size(), 5U);
		maniple::json::object result = library.Resolve(name).ToFullJson().as_object();
		result.erase("@parent");
		std::map<std::string, std::string> sorted;
		for (const auto& [key, value] : result)
			sorted[key] = maniple::SerializeJson(value.is_object() ? value.at("_string") : value);
		std::string text;
		for (const auto& [key, value] : sorted)
			text += fmt::format("{}={} ", key, value);
		return text;
	}

public:
	void test_patches_act_on_inherited_values_in_order_and_children_inherit_them()
	{
		const std::vector<Files> patches{
			{{"cow.patch.xml", "<Entity><A op='add'>1</A><T datatype='tokens'>-x z</T></Entity>"}},
			{{"cow.patch.xml", "<Entity><A op='mul'>10</A><Z disable=''/></Entity>"}}};
		TS_ASSERT_EQUALS(Resolve("calf", patches), R"(A="29" T="y z" )");
		TS_ASSERT_EQUALS(Resolve("beast", patches), R"(A="2" T="x y" Z=null )");
	}

	void test_mixins_and_filters_are_patched()
	{
		const Files patches{{"mixins/big.patch.xml", "<Entity><A op='add'>1</A></Entity>"},
			{"special/filter/ghost.patch.xml", "<Entity><A merge=''/></Entity>"}};
		TS_ASSERT_EQUALS(Resolve("ghost|big|cow", {patches}), R"(A="5" Z=null )");
	}

	void test_an_error_names_the_patch_and_its_mod()
	{
		const auto resolve = [](const char* patch) { return Resolve("calf", {Files{{"cow.patch.xml", patch}}}); };
		const std::string place = "m1:simulation/templates/cow.patch.xml:";
		ASSERT_ERROR_CONTAINS(resolve("<Entity>\n<A op='mul'>30000</A></Entity>"), place + "2:1: error: <A> overflows");
		ASSERT_ERROR_CONTAINS(resolve("<Cow/>"), place + "1:1: error: the root of a patch must be <Entity>");
		ASSERT_ERROR_CONTAINS(
			resolve("<Entity parent='calf'/>"), place + "1:1: error: a patch cannot change the parent");
	}
};
