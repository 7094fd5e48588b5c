#include "tools/scaffold/NewMod.h"

#include "core/Text.h"
#include "files/Disk.h"
#include "tools/analysis/EditorFiles.h"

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

void CopyStarter(const fs::path& starter, const Renames& renames, StartedMod& started)
{
	for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter))
	{
		if (!entry.is_regular_file())
			continue;
		const std::string& path =
			started.files.emplace_back(Rename(entry.path().lexically_relative(starter).string(), renames));
		fs::create_directories((started.folder / path).parent_path());
		OutputFile(started.folder / path).Write(Rename(ReadFile(entry.path()), renames));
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
	const std::optional<std::string>& base)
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
		CopyStarter(data / "starters" / (base ? "addon" : "game"), renames, started);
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
