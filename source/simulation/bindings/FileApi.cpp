#include "core/Text.h"
#include "script/Convert.h"
#include "script/Leniency.h"
#include "script/ScriptLoader.h"
#include "script/ScriptState.h"
#include "simulation/bindings/EngineApi.h"

#include <set>

namespace maniple
{
namespace
{

void RequireReadable(const std::string& path, bool mayReadMaps)
{
	if (!(path.starts_with("simulation/") || (mayReadMaps && path.starts_with("maps/"))) ||
		(path + "/").find("/../") != std::string::npos)
		throw Error("{}, and not {}",
			mayReadMaps ? "map scripts can read only under maps/ and simulation/"
						: "simulation scripts can read only under simulation/",
			Quote(path));
}

/// Whether one path is listed before another: in each folder, its files come before its subfolders.
bool ListsBefore(std::string_view a, std::string_view b)
{
	const auto parting = std::ranges::mismatch(a, b).in1 - a.begin();
	const auto goesDeeper = [&](std::string_view path) {
		return path.find('/', static_cast<std::size_t>(parting)) != std::string_view::npos;
	};
	return goesDeeper(a) != goesDeeper(b) ? goesDeeper(b) : a < b;
}

/// In a lenient realm, a file that is no JSON gives a logged error and `undefined`.
ScriptValue ParseJsonFile(Realm& realm, std::string_view text, const std::string& path, const Log& log)
{
	try
	{
		return realm.ParseJson(text, path);
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error& error)
	{
		if (!IsLenient(realm))
			throw;
		log.Report(error.GetDiagnostic());
		return {};
	}
}

} // namespace

void DefineFileApi(Realm& realm, const ScriptValue& engine, const FileSystem& files, const Log& log, bool mayReadMaps,
	ScriptState* state)
{
	DefineApi(realm, engine, "ReadJSONFile",
		{"(path: string): any", "Only under `simulation/`. For a missing file, a logged error and `undefined`."},
		[&realm, &files, &log, mayReadMaps, state](const std::string& path) {
			RequireReadable(path, mayReadMaps);
			if (const std::optional<std::string> text = files.TryRead(path))
			{
				if (state)
					state->NoteRead(path, *text);
				return ParseJsonFile(realm, *text, path, log);
			}
			log.Report(realm.DescribeHere(fmt::format(
				"no loaded mod has the file {}{}", path, Suggest(path, files.List("simulation/", ".json", true)))));
			return ScriptValue();
		});
	DefineApi(realm, engine, "FileExists",
		{"(path: string): boolean", "Whether any loaded mod has that file under `simulation/`."},
		[&files, mayReadMaps](const std::string& path) {
			RequireReadable(path, mayReadMaps);
			return files.Exists(path);
		});
	DefineApi(realm, engine, "ListDirectoryFiles",
		{"(folder: string, pattern?: string, recursive?: boolean): string[]",
			"Full paths under `simulation/`, sorted. The pattern may hold `*` and `?`."},
		[&realm, &files, mayReadMaps](std::string folder, const std::optional<std::string>& pattern, bool recursive) {
			if (!folder.ends_with('/'))
				folder += '/';
			RequireReadable(folder, mayReadMaps);
			std::vector<std::string> paths = files.List(folder, "", recursive);
			const auto fold = [ignoresCase = IsLenient(realm)](std::string_view text) {
				return ignoresCase ? ToLowerCase(text) : std::string(text);
			};
			std::erase_if(paths, [&](std::string_view path) {
				return pattern && !pattern->empty() &&
					!MatchesWildcard(fold(path.substr(path.rfind('/') + 1)), fold(*pattern));
			});
			std::ranges::sort(paths, &ListsBefore);
			return paths;
		});
	// They do nothing unless a profiler replaces them.
	for (const char* name : {"ProfileStart", "ProfileStop", "ProfileAttribute"})
		DefineApi(realm, engine, name,
			{"(text?: string): void", "For the sections of `run --profile`. No effect on the state."}, [] {});
}

void DefineLibraryLoader(
	Realm& realm, const ScriptValue& target, const char* name, const FileSystem& files, const std::string& parent)
{
	DefineFunction(realm, target, name,
		[&realm, &files, parent, loaded = std::make_shared<std::set<std::string>>()](const std::string& folder) {
			if (!loaded->insert(folder).second)
				return;
			if (files.List(parent + folder + "/", "", true).empty())
				throw Error("no loaded mod has the folder {}{}/", parent, folder);
			RunScriptFolder(realm, files, parent + folder + "/", ScriptScope::Global);
		});
}

} // namespace maniple
