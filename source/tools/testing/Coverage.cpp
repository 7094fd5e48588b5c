#include "tools/testing/Coverage.h"

#include "files/ModSourceMaps.h"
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

struct FileCounts
{
	std::vector<RunCount> lines;
	std::vector<RunCount> functions;
};

/// A script's counts on the lines of its sources, by their paths. Code that a compiler has added is left out.
std::map<std::string, FileCounts> SplitBySource(const FileCounts& script, const SourceMap& map)
{
	std::map<std::string, FileCounts> sources;
	for (const auto list : {&FileCounts::lines, &FileCounts::functions})
		for (RunCount each : script.*list)
			if (const SourceMap::Segment* segment = map.FindSegment(each.line, 0))
			{
				const SourceMap::Source& source = map.sources[static_cast<std::size_t>(segment->source)];
				each.line = static_cast<std::uint32_t>(segment->sourceLine + 1);
				(sources[source.onDisk.empty() ? source.name : source.onDisk.string()].*list).push_back(each);
			}
	// Several lines of a script may come from one of a source, which then has the count of the first.
	for (auto& [path, counts] : sources)
	{
		std::ranges::stable_sort(counts.lines, {}, &RunCount::line);
		const auto isSameLine = [](const RunCount& a, const RunCount& b) { return a.line == b.line; };
		counts.lines.erase(std::unique(counts.lines.begin(), counts.lines.end(), isSameLine), counts.lines.end());
	}
	return sources;
}

void AddRecord(Coverage::Report& report, const std::string& path, const FileCounts& counts)
{
	const auto& [lines, functions] = counts;
	report.lcov += fmt::format("TN:\nSF:{}\n", path);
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
	ModSourceMaps sourceMaps(files, silent);
	for (const std::string& file : all)
	{
		const ScriptValue counts = read(file);
		if (counts.IsUndefined())
			continue;
		const FileCounts own{ReadRunCounts(counts.Get("lines")), ReadRunCounts(counts.Get("functions"))};
		const std::filesystem::path onDisk = FindOnDisk(files, file);
		if (const std::shared_ptr<const SourceMap> map = sourceMaps.Find(file))
			for (const auto& [source, mapped] : SplitBySource(own, *map))
				AddRecord(report, source, mapped);
		else
			AddRecord(report, onDisk.empty() ? file : onDisk.string(), own);
	}
	return report;
}

} // namespace maniple
