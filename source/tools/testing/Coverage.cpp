#include "tools/testing/Coverage.h"

#include "script/Convert.h"
#include "tools/inspection/SourceFiles.h"
#include "tools/testing/ScriptTests.h"

namespace maniple
{

extern const char* const CoverageScript;

namespace
{

/// How often a line or a function has run.
struct RunCount
{
	std::uint32_t line = 0;
	std::string name;
	double count = 0;
};

std::vector<RunCount> ReadRunCounts(const ScriptValue& list)
{
	std::vector<RunCount> counts;
	for (const ScriptValue& each : FromScript<std::vector<ScriptValue>>(list))
	{
		std::string name = each.Get("name").ToText();
		// A function's name can be any property key, and these characters would end its field in LCOV.
		std::erase_if(name, [](char letter) { return letter == ',' || letter == '\n' || letter == '\r'; });
		counts.push_back({FromScript<std::uint32_t>(each.Get("line")), std::move(name), each.Get("count").AsNumber()});
	}
	return counts;
}

std::size_t CountRun(const std::vector<RunCount>& counts)
{
	return static_cast<std::size_t>(std::ranges::count_if(counts, [](const RunCount& each) { return each.count > 0; }));
}

} // namespace

Coverage::Coverage(ScriptEngine& target, FileSystem mods) :
	engine(target), files(std::move(mods)), realm(engine, silent, random)
{
	DefineDebuggerApi(realm);
	const ScriptValue host = realm.NewObject();
	DefineFunction(realm, host, "isCounted", [this](const std::string& file) { return IsCounted(file); });
	counter = realm.RunInternal("coverage", CoverageScript, host);
	SetScriptWatcher(engine, this);
}

Coverage::~Coverage()
{
	SetScriptWatcher(engine, nullptr);
}

bool Coverage::IsCounted(const std::string& file) const
{
	const Mod* owner = files.FindOwner(file);
	return owner && owner->requested && file.find("/tests/") == std::string::npos && !IsScriptTest(file);
}

void Coverage::OnRealmMade(Realm& made)
{
	counter.CallMethod("addRealm", {ShareValue(made.Global(), realm)});
}

void Coverage::OnRealmEnding(Realm& ending) noexcept
{
	try
	{
		counter.CallMethod("removeRealm", {ShareValue(ending.Global(), realm)});
	}
	catch (...)
	{
		failure = std::current_exception();
	}
}

Coverage::Report Coverage::Finish(const Log& log)
{
	const auto read = [&](const std::string& file) { return counter.CallMethod("read", {realm.NewString(file)}); };
	std::vector<std::string> all = files.List("", ".js", true);
	std::erase_if(all, [&](const std::string& file) { return !IsCounted(file); });
	{
		Realm scratch(engine, silent, random);
		for (const std::string& file : all)
			try
			{
				if (IsRuleFile(file) && read(file).IsUndefined())
					LoadWithoutRunning(scratch, file, files.Read(file), ScriptScope::Function);
			}
			catch (const Error& error)
			{
				log.Warn(
					error.GetDiagnostic().where, error.GetDiagnostic().message + "; the coverage leaves this file out");
			}
	}
	if (failure)
		std::rethrow_exception(failure);
	Report report;
	for (const std::string& file : all)
	{
		const ScriptValue counts = read(file);
		if (counts.IsUndefined())
			continue;
		const std::vector<RunCount> lines = ReadRunCounts(counts.Get("lines"));
		const std::vector<RunCount> functions = ReadRunCounts(counts.Get("functions"));
		const std::filesystem::path onDisk = FindOnDisk(files, file);
		report.lcov += fmt::format("TN:\nSF:{}\n", onDisk.empty() ? file : onDisk.string());
		for (const RunCount& function : functions)
			report.lcov += fmt::format("FN:{},{}\n", function.line, function.name);
		for (const RunCount& function : functions)
			report.lcov += fmt::format("FNDA:{:.0f},{}\n", function.count, function.name);
		report.lcov += fmt::format("FNF:{}\nFNH:{}\n", functions.size(), CountRun(functions));
		for (const RunCount& line : lines)
			report.lcov += fmt::format("DA:{},{:.0f}\n", line.line, line.count);
		report.lcov += fmt::format("LF:{}\nLH:{}\nend_of_record\n", lines.size(), CountRun(lines));
		report.lines += lines.size();
		report.linesRun += CountRun(lines);
	}
	return report;
}

} // namespace maniple
