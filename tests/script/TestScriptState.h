#pragma once

#include "script/RealmFixture.h"
#include "script/ScriptState.h"
#include "script/ValueReader.h"
#include "script/ValueWriter.h"
#include "script/engine/LayoutCheck.h"
#include "support/Assertions.h"

class TestScriptState : public CxxTest::TestSuite
{
	struct Scripts : maniple::test::RealmFixture
	{
		explicit Scripts(bool readsDirectly = true) : RealmFixture("OutsideState.js")
		{
			// No shape has this flag, so the check fails.
			if (!readsDirectly)
				maniple::ChooseObjectAccess(realm, maniple::Log(), 0x8000'0000);
			state.Capture();
		}

		~Scripts() { maniple::ChooseObjectAccess(realm, log); }

		std::string Save()
		{
			maniple::StateWriter writer(maniple::StateWriter::Purpose::Save);
			maniple::ValueWriter(realm, writer, {}, maniple::ObjectAccess::Direct, &state).WriteScriptState();
			return writer.FinishSave();
		}

		void Load(const std::string& bytes)
		{
			const maniple::StateGraph graph(bytes);
			maniple::ValueReader reader(realm, graph, {}, &state);
			reader.Build();
			reader.Finish();
		}

		maniple::ScriptState state{realm, log, [](const std::string&) { return std::nullopt; }};
	};

	static std::string PlayTwiceAndSave(bool readsDirectly = true)
	{
		Scripts scripts(readsDirectly);
		scripts.Evaluate("play(), play()");
		return scripts.Save();
	}

public:
	void test_variables_objects_and_closures_survive_a_save()
	{
		const std::string bytes = PlayTwiceAndSave();
		Scripts loaded;
		loaded.Load(bytes);
		TS_ASSERT_EQUALS(loaded.Evaluate("describe()").ToText(), "2 10 1+1+2 20 3");
		TS_ASSERT_EQUALS(loaded.logged, "");
	}

	void test_a_save_names_objects_by_the_paths_of_format_3()
	{
		const std::string bytes = PlayTwiceAndSave();
		for (const char* path : {"OutsideState.js:id", "scores.get(\"line\\u000d\")", "table[\"line\\u000d\"]"})
			TSM_ASSERT(path, bytes.find(path) != std::string::npos);
	}

	void test_a_save_is_the_same_without_direct_reads()
	{
		TS_ASSERT_EQUALS(PlayTwiceAndSave(false), PlayTwiceAndSave());
	}

	void test_unchanged_state_is_not_saved()
	{
		const std::string bytes = Scripts().Save();
		TS_ASSERT(!maniple::StateGraph(bytes).FindSection(maniple::ScriptsSection));
	}

	void test_what_cannot_be_saved_is_named_by_its_path()
	{
		Scripts scripts;
		scripts.Evaluate("table.guard = new Proxy({}, {})");
		ASSERT_ERROR_CONTAINS(scripts.Save(), "table.guard is a Proxy and cannot be saved");
	}

	void test_a_journal_undoes_the_changes_since_it_began()
	{
		for (const bool readsDirectly : {true, false})
		{
			Scripts scripts(readsDirectly);
			scripts.Evaluate("play()");
			scripts.state.BeginJournal(maniple::ScriptState::Watch::All);
			scripts.Evaluate("play(), scores.clear()");
			const std::vector<maniple::ScriptState::Change> changes = scripts.state.EndJournal();
			TS_ASSERT_EQUALS(changes.at(0).path, "turns");
			TS_ASSERT(std::ranges::all_of(changes, &maniple::ScriptState::Change::isUndone));
			TS_ASSERT_EQUALS(scripts.Evaluate("describe()").ToText(), "1 5 1+1 10 2");
		}
	}

	void test_a_journal_tells_of_a_change_that_it_cannot_undo()
	{
		Scripts scripts;
		scripts.state.BeginJournal(maniple::ScriptState::Watch::All);
		scripts.Evaluate("Object.freeze(table)");
		TS_ASSERT(!scripts.state.EndJournal().at(0).isUndone);
	}
};
