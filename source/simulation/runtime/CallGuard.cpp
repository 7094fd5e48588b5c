#include "simulation/runtime/CallGuard.h"

#include "core/Text.h"
#include "files/FileSystem.h"

namespace maniple
{

void CallGuard::AddContext(Diagnostic& diagnostic) const
{
	const std::uint32_t tick = state.clock.tick;
	const std::string when = tick == 0 ? "before the first tick" : fmt::format("at tick {}", tick);
	if (*current != InvalidEntity)
		diagnostic.details += fmt::format("\n  in {}, {}", describe(*current), when);
	else if (tick > 0)
		diagnostic.details += "\n  " + when;
	if (sender)
		diagnostic.details += fmt::format("\n  in a command of player {}", *sender);
	// A script sees only the patched file, so it blames that for a patch's mistake.
	for (const auto& [target, ids] : files.GetPatches())
		if (files.Exists(target) && diagnostic.message.find(target) != std::string::npos)
			diagnostic.details += fmt::format("\n  {} is patched by {}", target, Join(ids, ", "));
}

void CallGuard::Fail(Diagnostic diagnostic)
{
	AddContext(diagnostic);
	if (!setup.keepGoing || (setup.strictLoad && !state.hasStepped))
		throw MatchFailure(std::move(diagnostic));
	setup.log.Report(diagnostic);
}

void CallGuard::RunHandler(
	EntityId entity, const std::string& type, const std::string& method, const std::function<void()>& action)
{
	if (observer)
		observer->Enter(entity, type, method);
	Run(entity, action);
	if (observer)
		observer->Leave();
}

void CallGuard::RunForScript(const std::function<void()>& action)
{
	try
	{
		action();
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		const Diagnostic caller = realm.DescribeHere({});
		if (diagnostic.where.file.empty())
			diagnostic.where = caller.where;
		diagnostic.details += caller.details;
		Fail(std::move(diagnostic));
	}
}

void CallGuard::RunJobs()
{
	Run(InvalidEntity, [&] { realm.RunJobs(); });
}

void CallGuard::Enter(const std::function<void()>& action)
{
	const ScriptEngine::TimedScope stretch(setup.engine);
	try
	{
		action();
	}
	catch (const MatchFailure&)
	{
		throw;
	}
	catch (const FatalError& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		AddContext(diagnostic);
		throw MatchFailure(std::move(diagnostic));
	}
}

} // namespace maniple
