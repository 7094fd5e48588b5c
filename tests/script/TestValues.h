#pragma once

#include "script/RealmFixture.h"
#include "script/ValueReader.h"
#include "script/ValueWriter.h"
#include "script/engine/LayoutCheck.h"
#include "support/Property.h"

class TestValues : public CxxTest::TestSuite
{
	using Purpose = maniple::StateWriter::Purpose;
	using ObjectAccess = maniple::ObjectAccess;

	struct Scripts : maniple::test::RealmFixture
	{
		Scripts() : RealmFixture("ValueMaker.js")
		{
			maniple::DefineFunction(
				realm, realm.Global(), "collect", [] { maniple::test::SharedEngine().CollectGarbage(); });
		}

		maniple::ScriptValue BuildAny()
		{
			const auto numbers = *rc::gen::scale(3,
				rc::gen::container<std::vector<std::uint16_t>>(
					rc::gen::resize(100, rc::gen::arbitrary<std::uint16_t>())));
			return realm.Global().CallMethod("build", {maniple::ToScript(realm, numbers)});
		}

		std::string Compare(const maniple::ScriptValue& a, const maniple::ScriptValue& b)
		{
			return realm.Global().CallMethod("compare", {a, b}).ToText();
		}

		/// The bytes of a save, or the hash, of some values as components.
		std::string Write(const std::vector<maniple::ScriptValue>& components, Purpose purpose, ObjectAccess access)
		{
			maniple::StateWriter writer(purpose);
			writer.BeginType("Type", 0);
			maniple::ValueWriter(realm, writer, {}, access)
				.WriteComponents(realm.NewArray(components), 2, static_cast<std::uint32_t>(components.size()));
			writer.EndType();
			return purpose == Purpose::Save ? writer.FinishSave() : writer.FinishHash().hash.ToHex();
		}

		std::string Hash(const std::string& code)
		{
			return Write({Evaluate("{ value: " + code + " }")}, Purpose::Hash, ObjectAccess::Direct);
		}
	};

public:
	void test_any_value_survives_a_save_and_keeps_its_hash()
	{
		Scripts scripts;
		maniple::test::CheckProperty(1500, [&] {
			const maniple::ScriptValue value = scripts.BuildAny();
			const maniple::ScriptValue loaded = maniple::SaveAndLoad(scripts.realm, value);
			RC_ASSERT(scripts.Compare(value, loaded) == "");
			RC_ASSERT(scripts.Write({value}, Purpose::Hash, ObjectAccess::Direct) ==
				scripts.Write({loaded}, Purpose::Hash, ObjectAccess::Direct));
		});
	}

	void test_the_comparison_sees_what_a_careless_save_would_lose()
	{
		Scripts scripts;
		for (const auto& [a, b] : {std::pair("[0]", "[-0]"), std::pair("[undefined]", "[,]"),
				 std::pair("{ a: 1, b: 2 }", "{ b: 2, a: 1 }"), std::pair("(x => [x, x])({})", "[{}, {}]"),
				 std::pair("Object.freeze({})", "{}"), std::pair("new Point()", "{ x: 1 }")})
		{
			TSM_ASSERT_DIFFERS(a, scripts.Compare(scripts.Evaluate(a), scripts.Evaluate(b)), "");
			TSM_ASSERT_DIFFERS(a, scripts.Hash(a), scripts.Hash(b));
		}
	}

	void test_the_fast_walk_gives_the_bytes_of_the_generic_one()
	{
		Scripts scripts;
		TS_ASSERT(maniple::CanAccessObjectsDirectly(scripts.realm));
		maniple::test::CheckProperty(600, [&] {
			const std::vector<maniple::ScriptValue> components{
				scripts.BuildAny(), scripts.BuildAny(), scripts.BuildAny()};
			for (const Purpose purpose : {Purpose::Save, Purpose::Hash})
				RC_ASSERT(scripts.Write(components, purpose, ObjectAccess::Direct) ==
					scripts.Write(components, purpose, ObjectAccess::Generic));
			RC_ASSERT(scripts.Write(components, Purpose::Hash, ObjectAccess::Direct) ==
				scripts.Write(components, Purpose::HashWithLeaves, ObjectAccess::Direct));
		});
	}

	void test_a_wrong_assumption_about_memory_is_told_and_gives_the_same_hash()
	{
		Scripts scripts;
		const std::string value = "{ list: [1, , { a: 2 }], bytes: new Int8Array(3) }";
		const std::string direct = scripts.Hash(value);
		std::string said;
		const maniple::Log log{[&](const maniple::Diagnostic& each) { said += each.message; }};

		maniple::ChooseObjectAccess(scripts.realm, log, 0x8000'0000);
		TS_ASSERT(!maniple::CanAccessObjectsDirectly(scripts.realm));
		TSM_ASSERT(said, said.find("lays out a dictionary in an unknown way") != std::string::npos);
		TS_ASSERT_EQUALS(scripts.Hash(value), direct);

		maniple::ChooseObjectAccess(scripts.realm, log);
		TS_ASSERT(maniple::CanAccessObjectsDirectly(scripts.realm));
	}

	void test_a_collection_in_the_middle_of_a_walk_changes_nothing()
	{
		Scripts scripts;
		const auto write = [&](const char* during) {
			const maniple::ScriptValue value =
				scripts.realm.Global().CallMethod("buildWithSerializers", {scripts.Evaluate(during)});
			return scripts.Write({value}, Purpose::Save, ObjectAccess::Direct);
		};
		TS_ASSERT_EQUALS(write("collect"), write("() => {}"));
	}

	void test_the_form_of_a_number_or_string_in_memory_is_not_hashed()
	{
		Scripts scripts;
		TS_ASSERT_EQUALS(scripts.Hash("4"), scripts.Hash("new Float64Array([4])[0]"));
		TS_ASSERT_EQUALS(scripts.Hash("NaN"), scripts.Hash("new Float64Array(new Int32Array([1, -1]).buffer)[0]"));
		TS_ASSERT_EQUALS(scripts.Hash("'a'.repeat(40)"), scripts.Hash("('a'.repeat(40) + '\\u20ac').slice(0, 40)"));
	}

	void test_nesting_ten_thousand_deep_survives()
	{
		Scripts scripts;
		const maniple::ScriptValue deep =
			scripts.Evaluate("Array(10000).fill().reduce((inner, _, i) => i % 2 ? [inner] : { inner }, 0)");
		TS_ASSERT_EQUALS(scripts.Compare(deep, maniple::SaveAndLoad(scripts.realm, deep)), "");
	}

	void test_a_class_with_its_own_serialize_is_restored_through_deserialize()
	{
		Scripts scripts;
		TS_ASSERT_EQUALS(maniple::SaveAndLoad(scripts.realm, scripts.Evaluate("new Sealed({ n: 5 })")).ToJson(),
			R"({"restored":{"n":5}})");
	}

	void test_damaged_state_is_refused_or_read_but_never_crashes()
	{
		Scripts scripts;
		int refused = 0;
		maniple::test::CheckProperty(3000, [&] {
			std::string bytes = scripts.Write({scripts.BuildAny()}, Purpose::Save, ObjectAccess::Direct);
			bytes[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()))] =
				static_cast<char>(*rc::gen::resize(100, rc::gen::inRange(0, 24)));
			try
			{
				const maniple::StateGraph graph(bytes);
				maniple::ValueReader(scripts.realm, graph, {}).Build();
			}
			catch (const maniple::Error&)
			{
				++refused;
			}
		});
		TS_ASSERT_LESS_THAN(500, refused);
	}
};
