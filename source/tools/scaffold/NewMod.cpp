#include "tools/scaffold/NewMod.h"

#include "core/Text.h"
#include "files/Disk.h"
#include "files/SourceMap.h"
#include "tools/analysis/EditorFiles.h"

#include <boost/algorithm/string/split.hpp>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

/// Maps each placeholder in a starter's files to the new mod's own text.
using Renames = std::map<std::string, std::string>;

/// Replaces the placeholders in one pass, so that a new name is never taken for an old one.
std::string Rename(std::string_view text, const Renames& renames)
{
	std::string result;
	while (!text.empty())
	{
		const auto found =
			std::ranges::find_if(renames, [&](const auto& each) { return text.starts_with(each.first); });
		result += found == renames.end() ? text.substr(0, 1) : found->second;
		text.remove_prefix(found == renames.end() ? 1 : found->first.size());
	}
	return result;
}

/// Renames in the source map at `path`, which must hold its one source. A new name has another length than its
/// placeholder, so the columns after it move, to where the compiler would put them.
std::string RenameInSourceMap(const fs::path& path, const Renames& renames)
{
	const auto splitLines = [](const std::string& whole) {
		std::vector<std::string> lines;
		return boost::split(lines, whole, [](char letter) { return letter == '\n'; });
	};
	const auto shift = [&](const std::vector<std::string>& lines, std::int32_t line, std::int32_t& column) {
		const std::string before = lines.at(static_cast<std::size_t>(line)).substr(0, static_cast<std::size_t>(column));
		column += static_cast<std::int32_t>(std::ssize(Rename(before, renames)) - std::ssize(before));
	};
	const std::string text = ReadFile(path);
	SourceMap map = SourceMap::Parse(text, path.string());
	const std::vector<std::string> script = splitLines(ReadFile(path.parent_path() / path.stem()));
	const std::vector<std::string> source = splitLines(map.sources.at(0).text.value_or(""));
	for (SourceMap::Segment& segment : map.segments)
	{
		shift(script, segment.line, segment.column);
		shift(source, segment.sourceLine, segment.sourceColumn);
	}
	constexpr std::string_view Key = R"("mappings":")";
	const std::size_t start = text.find(Key) + Key.size();
	return Rename(text.substr(0, start), renames) + EncodeMappings(map.segments) +
		Rename(text.substr(text.find('"', start)), renames);
}

/// "my-game" gives "My Game", if the separator is a space.
std::string Capitalise(std::string name, std::string_view separator)
{
	std::ranges::replace_if(
		name, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
	std::vector<std::string> words = SplitWords(name);
	for (std::string& word : words)
		word.front() = static_cast<char>(std::toupper(word.front()));
	return Join(words, separator);
}

/// Whether a mod in `folder` that depends on `base` by name would get that very mod.
bool IsFoundByName(const ModFinder& finder, const Mod& base, const fs::path& folder)
{
	const std::vector<Mod> known = finder.List();
	const auto namesake = std::ranges::find(known, base.name, &Mod::name);
	return namesake != known.end() ? namesake->path == base.path : base.path.parent_path() == folder.parent_path();
}

/// A file that an earlier starter has written stays.
void CopyStarter(const fs::path& starter, const Renames& renames, StartedMod& started, bool withScripts = true)
{
	for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter))
	{
		const std::string path = Rename(entry.path().lexically_relative(starter).string(), renames);
		if (!entry.is_regular_file() || (!withScripts && path.ends_with(".js")) || fs::exists(started.folder / path))
			continue;
		started.files.push_back(path);
		fs::create_directories((started.folder / path).parent_path());
		OutputFile(started.folder / path)
			.Write(path.ends_with(".js.map") ? RenameInSourceMap(entry.path(), renames)
											 : Rename(ReadFile(entry.path()), renames));
	}
}

} // namespace

std::string NameModAt(const fs::path& folder)
{
	const fs::path whole = folder.empty() ? folder : fs::absolute(folder).lexically_normal();
	return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

bool IsPlainModName(std::string_view name)
{
	const auto isLetter = [](char letter) {
		return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
	};
	return !name.empty() && isLetter(name.front()) && std::ranges::all_of(name, [&](char letter) {
		return isLetter(letter) || (letter >= '0' && letter <= '9') || letter == '-' || letter == '_';
	});
}

StartedMod StartMod(const WorldSetup& setup, const ModFinder& finder, const fs::path& data, const fs::path& folder,
	const std::optional<std::string>& base, StarterLanguage language, const char* game)
{
	const std::string name = NameModAt(folder);
	const bool existed = fs::exists(fs::symlink_status(folder));
	if (existed && !(fs::is_directory(folder) && fs::is_empty(folder)))
		throw Error({folder.string()}, "this is already there, and is left as it is; choose another name");
	const std::vector<Mod> below = finder.Resolve({base.value_or("core")});
	if (std::ranges::count(below, name, &Mod::name) > 0)
		throw Error("the new mod would depend on {}, so it cannot have that name too; choose another", Quote(name));
	if (std::error_code failure; !existed && (fs::create_directories(folder, failure), failure))
		throw Error({folder.string()}, "cannot make this folder: {}", failure.message());

	StartedMod started{fs::canonical(folder)};
	try
	{
		std::vector<std::string> words{started.folder.string()};
		Renames renames{{"my-mod", name}, {"My Mod", Capitalise(name, " ")}, {"MyMod", Capitalise(name, "")},
			{"\"base-mod\"", Quote(below.back().name)}, {"base-mod", below.back().name}};
		if (base && !IsFoundByName(finder, below.back(), started.folder))
		{
			started.basePath = below.back().path.lexically_relative(started.folder).string();
			words.insert(words.begin(), below.back().path.string());
			renames["--mod ."] = fmt::format("--mod {} --mod .", Quote(started.basePath));
			renames["[\"${workspaceFolder}\"]"] =
				fmt::format("[{}, \"${{workspaceFolder}}\"]", Quote("${workspaceFolder}/" + started.basePath));
		}
		const char* kind = base ? "addon" : game;
		if (language == StarterLanguage::TypeScript)
			for (const char* part : {kind, "project"})
				CopyStarter(data / "starters/typescript" / part, renames, started);
		CopyStarter(data / "starters" / kind, renames, started, language == StarterLanguage::JavaScript);
		CopyStarter(data / "starters/editor", renames, started);
		const FileSystem files(finder.Resolve(words));
		for (std::string& path : WriteEditorFiles(setup, files, files.GetMods().back(), data))
			if (!path.starts_with(".maniple/"))
				started.files.push_back(std::move(path));
	}
	catch (...)
	{
		std::error_code ignored;
		for (const fs::directory_entry& entry : fs::directory_iterator(started.folder, ignored))
			fs::remove_all(entry.path(), ignored);
		if (!existed)
			fs::remove(started.folder, ignored);
		throw;
	}
	std::ranges::sort(started.files);
	return started;
}

} // namespace maniple
