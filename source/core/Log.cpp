#include "core/Log.h"

#include <algorithm>
#include <cstdio>
#include <map>
#include <mutex>
#include <set>
#include <vector>

namespace maniple
{
namespace
{

/// Kept by thread, because matches on several threads may share one log.
thread_local std::vector<const Log::Mute*> activeMutes;

void Write(std::FILE* stream, std::string_view text)
{
	std::fwrite(text.data(), 1, text.size(), stream);
	std::fflush(stream);
}

/// The message without the digits that are outside quotes, such as an entity's id.
std::string WithoutNumbers(std::string_view message)
{
	std::string kept;
	bool isQuoted = false;
	for (const char letter : message)
		if (isQuoted = isQuoted != (letter == '"'); isQuoted || letter < '0' || letter > '9')
			kept += letter;
	return kept;
}

} // namespace

/// The errors that a log has shown. It is bounded, because a player's commands can choose an error's text.
class Log::Reported
{
public:
	/// Returns whether the error is to be shown.
	bool Add(const Diagnostic& error)
	{
		constexpr std::size_t MaxPlaces = 1000;
		constexpr std::size_t MaxAtOnePlace = 100;
		const std::scoped_lock lock(mutex);
		const std::string place = error.where.ToString();
		std::set<std::size_t>& known = byPlace[byPlace.size() < MaxPlaces || byPlace.contains(place) ? place : ""];
		return known.size() < MaxAtOnePlace &&
			known.insert(std::hash<std::string>()(WithoutNumbers(error.message))).second;
	}

	void Clear()
	{
		const std::scoped_lock lock(mutex);
		byPlace.clear();
	}

private:
	std::mutex mutex;
	std::map<std::string, std::set<std::size_t>> byPlace;
};

Log::Mute::Mute(const Log& log, Level chosen) : sinks(log.sinks), level(chosen)
{
	activeMutes.push_back(this);
}

Log::Mute::~Mute()
{
	std::erase(activeMutes, this);
}

Log::Log(Reporter report, Printer print) : sinks(std::make_shared<Sinks>(Sinks{std::move(report), std::move(print)})) {}

Log Log::Console()
{
	return Log([](const Diagnostic& diagnostic) { Write(stderr, diagnostic.ToString() + "\n"); },
		[](std::string_view text) { Write(stdout, text); });
}

Log Log::WithReporter(Reporter report) const
{
	return Log(std::move(report), [target = *this](std::string_view text) { target.Print(text); });
}

Log Log::WithoutRepeats() const
{
	Log copy = *this;
	if (!reported)
		copy.reported = std::make_shared<Reported>();
	return copy;
}

void Log::ForgetRepeats() const
{
	if (reported)
		reported->Clear();
}

bool Log::IsMuted(Mute::Level level) const
{
	return std::ranges::any_of(
		activeMutes, [&](const Mute* mute) { return mute->sinks == sinks && mute->level >= level; });
}

void Log::Report(const Diagnostic& diagnostic) const
{
	if (sinks->report && !IsMuted(Mute::Level::All) &&
		(!reported || diagnostic.severity != Severity::Error || reported->Add(diagnostic)))
		sinks->report(diagnostic);
}

void Log::ReportForScript(const Diagnostic& diagnostic) const
{
	if (!IsMuted(Mute::Level::Scripts))
		Report(diagnostic);
}

void Log::Print(std::string_view text) const
{
	if (sinks->print && !IsMuted(Mute::Level::Scripts))
		sinks->print(text);
}

} // namespace maniple
