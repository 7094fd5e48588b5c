#pragma once

#include "core/Error.h"

#include <functional>
#include <memory>
#include <string_view>

namespace maniple
{

/// Where diagnostics and the scripts' output go. A copy of a log is the same log.
class Log
{
public:
	using Reporter = std::function<void(const Diagnostic&)>;
	using Printer = std::function<void(std::string_view)>;

	/// While a `Mute` exists, its log drops some of the calling thread's output. Use it for work whose output has been
	/// shown before, or that the user did not ask for.
	class Mute
	{
	public:
		enum class Level
		{
			Scripts, ///< What scripts say with `print`, `log`, `warn` and `error`.
			All
		};

		Mute(const Log& log, Level chosen);
		Mute(const Mute&) = delete;
		Mute& operator=(const Mute&) = delete;
		~Mute();

	private:
		friend Log;
		const std::shared_ptr<const void> sinks;
		const Level level;
	};

	/// Output is discarded where `report` or `print` is null.
	Log() : Log(nullptr) {}
	explicit Log(Reporter report, Printer print = nullptr);

	/// Diagnostics to stderr; printed text to stdout, flushed.
	static Log Console();

	/// A new log that gives its diagnostics to `report`, and prints to this one.
	Log WithReporter(Reporter report) const;

	/// The same log, but it and its copies report each error once. Errors at one place that differ only in their
	/// numbers count as one. That includes what a script says with `error`.
	Log WithoutRepeats() const;

	/// Lets a log from `WithoutRepeats` report each error once more, as it should after the scripts have changed.
	void ForgetRepeats() const;

	void Report(const Diagnostic& diagnostic) const;
	void Note(std::string message) const { Report({Severity::Note, {}, std::move(message), {}}); }

	void Warn(SourcePosition where, std::string message) const
	{
		Report({Severity::Warning, std::move(where), std::move(message), {}});
	}

	/// For a script's own `log`, `warn` or `error`.
	void ReportForScript(const Diagnostic& diagnostic) const;
	void Print(std::string_view text) const;

private:
	struct Sinks
	{
		Reporter report;
		Printer print;
	};

	class Reported;

	bool IsMuted(Mute::Level level) const;

	std::shared_ptr<const Sinks> sinks;
	std::shared_ptr<Reported> reported; ///< Null unless repeats are dropped.
};

} // namespace maniple
