#include "core/Log.h"

#include <algorithm>
#include <cstdio>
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

} // namespace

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

bool Log::IsMuted(Mute::Level level) const
{
	return std::ranges::any_of(
		activeMutes, [&](const Mute* mute) { return mute->sinks == sinks && mute->level >= level; });
}

void Log::Report(const Diagnostic& diagnostic) const
{
	if (sinks->report && !IsMuted(Mute::Level::All))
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
