#pragma once

#include "core/Log.h"

#include <cxxtest/TestSuite.h>
#include <thread>

class TestLog : public CxxTest::TestSuite
{
	using Mute = maniple::Log::Mute;

	struct Recorder
	{
		/// Sends one message of each kind to `target`, and returns what has come through to this recorder.
		std::string Try(const maniple::Log& target)
		{
			text.clear();
			target.Note("engine ");
			target.ReportForScript({maniple::Severity::Warning, {}, "script ", {}});
			target.Print("print");
			return text;
		}

		std::string text;
		maniple::Log log{[this](const maniple::Diagnostic& each) { text += each.message; },
			[this](std::string_view printed) { text += printed; }};
	};

public:
	void test_a_diagnostic_shows_as_much_of_its_position_as_is_known()
	{
		TS_ASSERT_EQUALS(std::string(maniple::Error({"a.js", 3, 7}, "no {}", 1).what()), "a.js:3:7: error: no 1");
		TS_ASSERT_EQUALS(std::string(maniple::Error({"a.js", 3}, "no").what()), "a.js:3: error: no");
		TS_ASSERT_EQUALS(std::string(maniple::Error(maniple::SourcePosition{"a.js"}, "no").what()), "a.js: error: no");
		TS_ASSERT_EQUALS(std::string(maniple::Error("no").what()), "error: no");
	}

	void test_an_error_that_differs_only_in_its_numbers_is_reported_once()
	{
		Recorder recorder;
		const maniple::Log log = recorder.log.WithoutRepeats();
		const auto fail = [&](std::uint32_t line, const char* message) {
			log.Report({maniple::Severity::Error, {"a.js", line}, message, {}});
		};
		fail(1, "entity 5,");
		fail(1, "entity 66,");
		fail(2, "entity 7,");
		fail(1, R"("a1",)");
		fail(1, R"("a2",)");
		log.ForgetRepeats();
		fail(1, "entity 8");
		TS_ASSERT_EQUALS(recorder.text, R"(entity 5,entity 7,"a1","a2",entity 8)");
	}

	void test_the_strongest_mute_counts_until_it_ends()
	{
		Recorder recorder;
		{
			const Mute scripts(recorder.log, Mute::Level::Scripts);
			{
				const Mute all(recorder.log, Mute::Level::All);
				const Mute weaker(recorder.log, Mute::Level::Scripts);
				TS_ASSERT_EQUALS(recorder.Try(recorder.log), "");
			}
			TS_ASSERT_EQUALS(recorder.Try(recorder.log), "engine ");
		}
		TS_ASSERT_EQUALS(recorder.Try(recorder.log), "engine script print");
	}

	void test_a_mute_covers_copies_of_its_log_and_no_other_log()
	{
		Recorder muted;
		Recorder other;
		const Mute mute(muted.log, Mute::Level::All);
		TS_ASSERT_EQUALS(muted.Try(maniple::Log(muted.log)), "");
		TS_ASSERT_EQUALS(other.Try(other.log), "engine script print");
	}

	void test_a_mute_leaves_other_threads_alone()
	{
		Recorder recorder;
		const Mute mute(recorder.log, Mute::Level::All);
		std::thread([&] { recorder.Try(recorder.log); }).join();
		TS_ASSERT_EQUALS(recorder.text, "engine script print");
	}

	void test_a_log_with_its_own_reporter_prints_through_the_original()
	{
		Recorder recorder;
		int reports = 0;
		const maniple::Log counting = recorder.log.WithReporter([&](const maniple::Diagnostic&) { ++reports; });
		TS_ASSERT_EQUALS(recorder.Try(counting), "print");
		const Mute mute(recorder.log, Mute::Level::All);
		TS_ASSERT_EQUALS(recorder.Try(counting), "");
		TS_ASSERT_EQUALS(reports, 4);
	}
};
