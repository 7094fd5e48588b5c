#pragma once

#include "script/DefineApi.h"
#include "support/LampsMod.h"
#include "tools/analysis/EditorFiles.h"
#include "tools/analysis/InterfaceListing.h"

#include <cxxtest/TestSuite.h>

class TestListings : public CxxTest::TestSuite
{
	using LampsMod = maniple::test::LampsMod;

public:
	void test_a_mods_interfaces_and_template_fields_are_declared()
	{
		const LampsMod mod;
		ASSERT_TEXT_CONTAINS(
			maniple::WriteListing(mod.setup, mod.files, maniple::Listing::Mod), "declare const IID_Lamp");
		ASSERT_TEXT_CONTAINS(maniple::WriteListing(mod.setup, mod.files, maniple::Listing::Schema), R"(name="Size")");
	}

	void test_one_registration_gives_the_declaration_and_the_reference_row()
	{
		const LampsMod mod;
		const auto define = [](maniple::Realm& realm) {
			const maniple::ScriptValue dice = DefineApiObject(realm, "Dice", {"Chance.", "type Sides = 6 | 20;"});
			DefineApi(realm, dice, "Roll", {"(sides: Sides): number | null", "Rolls one."}, [](int) { return 4; });
		};
		TS_ASSERT_EQUALS(maniple::WriteApiDeclarations(mod.setup, define, {"basics.d.ts"}),
			"// Written by `maniple types`. Do not edit.\n\n/// <reference path=\"basics.d.ts\" />\n\ntype Sides = 6 | 20;\n\n"
			"/** Chance. */\ndeclare const Dice: {\n\t/** Rolls one. */\n\tRoll(sides: Sides): number | null;\n};\n");
		ASSERT_TEXT_CONTAINS(maniple::WriteInterfaceManual(mod.setup, define),
			R"(| `Roll(sides: Sides): number \| null` | Rolls one. |)");
	}

	void test_a_function_with_no_documentation_is_refused()
	{
		const LampsMod mod;
		const auto define = [](maniple::Realm& realm) {
			DefineFunction(realm, DefineApiObject(realm, "Dice", {"Chance."}), "Roll", [] { return 4; });
		};
		TS_ASSERT_THROWS_ASSERT(maniple::WriteApiDeclarations(mod.setup, define), const maniple::Error& error,
			ASSERT_TEXT_CONTAINS(error.what(), "Dice.Roll has no signature"));
	}
};
