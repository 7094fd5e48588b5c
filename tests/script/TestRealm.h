#pragma once

#include "script/RealmFixture.h"
#include "script/ScriptTypes.h"
#include "script/TypedArrays.h"
#include "support/Assertions.h"

class TestRealm : public CxxTest::TestSuite
{
	struct Scripts : maniple::test::RealmFixture
	{
		Scripts() : RealmFixture("RealmCases.js") {}

		std::string Text(const std::string& expression) { return Evaluate(expression).ToText(); }

		void Run(const std::string& file, const std::string& text)
		{
			realm.Run(file, text, maniple::ScriptScope::Function);
		}
	};

public:
	void test_scripts_have_no_clock_locale_or_weak_references()
	{
		Scripts scripts;
		TS_ASSERT_EQUALS(scripts.Text("[Date.now(), new Date(0).getHours()]"), "0,0");
		for (const std::string name : {"Intl", "WeakRef", "WebAssembly", "''.localeCompare"})
			TSM_ASSERT_EQUALS(name, scripts.Text("typeof " + name), "undefined");
	}

	void test_random_numbers_come_from_the_given_generator()
	{
		Scripts scripts;
		scripts.random = maniple::Random::FromSeed(1);
		// The first `lrand48` after `srand48(1)`.
		TS_ASSERT_EQUALS(scripts.Text("Math.random() * 2 ** 31"), "89400484");
	}

	void test_clone_copies_plain_data_as_it_does_all_else()
	{
		Scripts scripts;
		TS_ASSERT_EQUALS(scripts.Text("listOddClones()"), "");
		TS_ASSERT_THROWS(scripts.Evaluate("clone({ a: [() => 1] })"), const maniple::Error&);
	}

	void test_a_file_in_function_scope_keeps_its_names_to_itself()
	{
		Scripts scripts;
		scripts.Run("a.js", "var hidden = 1;");
		TS_ASSERT_EQUALS(scripts.Text("typeof hidden"), "undefined");
	}

	void test_an_error_and_a_warning_have_their_positions()
	{
		Scripts scripts;
		ASSERT_ERROR_CONTAINS(scripts.Evaluate("throwOnLineFive()"), "RealmCases.js:5:9: error: Error: no");
		scripts.Evaluate("warn('low ', 3)");
		TS_ASSERT(scripts.logged.starts_with("test.js:1:") && scripts.logged.ends_with(": warning: low 3\n"));
	}

	void test_a_position_counts_from_one_and_keeps_an_accented_name()
	{
		Scripts scripts;
		for (const maniple::ScriptScope scope : {maniple::ScriptScope::Global, maniple::ScriptScope::Function})
		{
			ASSERT_ERROR_CONTAINS(scripts.realm.Run("été.js", "\nthrow new Error('no');", scope), "été.js:2:7: error");
			ASSERT_ERROR_CONTAINS(scripts.realm.Run("été.js", "\nlet @;", scope), "été.js:2:5: error");
		}
	}

	void test_a_byte_that_is_not_utf8_is_allowed_only_in_a_comment()
	{
		Scripts scripts;
		for (const std::string code : {"\"// \xE9\"", "'\\\xE9'", "`/* \xE9 */`", "String.raw`\xE9`", "/\xE9/",
				 "/[\xE9]/", "caf\xE9", "\x93x y\x94"})
		{
			const std::string message =
				maniple::test::ThrownMessage([&] { scripts.Run("a.js", "// \xE9\n\nreturn " + code + ";"); });
			TSM_ASSERT(message,
				message.starts_with("a.js:3:") && message.find(": error: the byte 0x") != std::string::npos &&
					message.find(" is not UTF-8") != std::string::npos);
		}
		TS_ASSERT_EQUALS(scripts.Text("1 // \xE9"), "1");
	}

	void test_only_an_uncaught_error_names_its_expression()
	{
		Scripts scripts;
		ASSERT_ERROR_CONTAINS(scripts.Evaluate("this.a.b"), "this.a is undefined");
		TS_ASSERT_EQUALS(scripts.Text("catchMessage(() => this.a.b)"), "undefined has no properties");
		const maniple::ScriptValue rejection = scripts.Evaluate("rejectLater()");
		scripts.realm.RunJobs();
		TS_ASSERT_EQUALS(rejection.Get("message").ToText(), "undefined has no properties");
	}

	void test_a_string_that_looks_like_a_catch_block_is_left_alone()
	{
		TS_ASSERT_EQUALS(Scripts().Text("'catch (e) {'"), "catch (e) {");
	}

	void test_a_rejection_that_nothing_handles_is_thrown()
	{
		Scripts scripts;
		scripts.Evaluate("Promise.reject(new Error('lost'))");
		ASSERT_ERROR_CONTAINS(scripts.realm.RunJobs(), "lost");
	}

	void test_a_comparator_that_throws_leaves_the_array_as_it_was()
	{
		TS_ASSERT_EQUALS(Scripts().Text("sortWithFailingComparator()"), "9876543210");
	}

	void test_a_script_cannot_catch_a_stack_overflow()
	{
		TS_ASSERT_THROWS(Scripts().Evaluate("recurseAndCatch()"), const maniple::FatalError&);
	}

	void test_a_script_catches_a_native_error_unless_it_is_uncatchable()
	{
		Scripts scripts;
		maniple::DefineFunction(scripts.realm, scripts.realm.Global(), "fail", [](bool isCatchable) {
			if (isCatchable)
				throw maniple::Error("mild");
			throw maniple::UncatchableError("grave");
		});
		TS_ASSERT_EQUALS(scripts.Text("catchMessage(() => fail(true))"), "mild");
		TS_ASSERT_THROWS(scripts.Evaluate("catchMessage(() => fail(false))"), const maniple::UncatchableError&);
	}

	void test_a_native_function_converts_its_arguments_and_names_a_wrong_one()
	{
		Scripts scripts;
		maniple::DefineFunction(scripts.realm, scripts.realm.Global(), "scale",
			[](maniple::Vector2 point, std::optional<std::uint8_t> factor) {
				return point * maniple::Fixed::FromInt(factor.value_or(2));
			});
		TS_ASSERT_EQUALS(scripts.Evaluate("scale({ x: 1.5, y: -2 })").ToJson(), "{\"x\":3,\"y\":-4}");
		ASSERT_ERROR_CONTAINS(
			scripts.Evaluate("scale({ x: 1 })"), "argument 1 of scale is wrong: it lacks the field y");
		ASSERT_ERROR_CONTAINS(scripts.Evaluate("scale({ x: 1, y: 1 }, 256)"),
			"argument 2 of scale is wrong: it must be a number from 0 to 255, not 256");
	}

	void test_a_native_type_has_a_name_in_typescript()
	{
		TS_ASSERT_EQUALS(maniple::ScriptTypeOf<std::vector<std::optional<maniple::Fixed>>>(), "(number | undefined)[]");
	}

	void test_a_typed_array_is_viewed_only_as_its_own_kind()
	{
		Scripts scripts;
		const maniple::ScriptValue array = maniple::NewTypedArray(scripts.realm, std::vector<std::uint16_t>{1, 2});
		maniple::ViewTypedArray<std::uint16_t>(scripts.realm, array, "it")[1] = 9;
		TS_ASSERT_EQUALS(array.ToText(), "1,9");
		ASSERT_ERROR_CONTAINS(
			maniple::ViewTypedArray<float>(scripts.realm, array, "heights"), "heights must be a Float32Array");
	}
};
