#include "files/Mod.h"

#include "core/Files.h"
#include "core/Text.h"
#include "files/Disk.h"
#include "files/FileNames.h"
#include "files/Json.h"
#include "files/JsonOutline.h"
#include "files/PlainText.h"

#include <algorithm>
#include <charconv>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

constexpr std::int64_t MaxTickMs = 10000;

std::uint64_t TakeVersionPart(std::string_view& version)
{
	std::uint64_t part = 0;
	std::from_chars(version.data(), version.data() + version.size(), part);
	const std::size_t dot = version.find('.');
	version.remove_prefix(dot == std::string_view::npos ? version.size() : dot + 1);
	return part;
}

/// Compares versions by the numbers between the dots; a missing number is 0.
std::strong_ordering CompareVersions(std::string_view a, std::string_view b)
{
	while (!a.empty() || !b.empty())
		if (const auto order = TakeVersionPart(a) <=> TakeVersionPart(b); std::is_neq(order))
			return order;
	return std::strong_ordering::equal;
}

class Manifest
{
public:
	Manifest(std::string content, std::string name) :
		text(std::move(content)), file(std::move(name)), root(ParseJson(text, {file})), outline(OutlineJson(text, file))
	{
		if (!root.is_object())
			throw Error({file, 1, 1}, R"(mod.json must hold an object, such as {{"name": "mine", "version": "1.0"}})");
	}

	const json::value* Find(std::string_view key) const { return root.as_object().if_contains(key); }

	Error Wrong(std::string_view key, std::string_view expected) const
	{
		return {SourcePosition{file, outline.Find(key)->line}, "\"{}\" must be {}", key, expected};
	}

	std::string GetText(std::string_view key, const std::string& fallback) const
	{
		const json::value* value = Find(key);
		if (value && (!value->is_string() || value->as_string().empty()))
			throw Wrong(key, "text in quotes, and not empty");
		return value ? std::string(value->as_string()) : fallback;
	}

	/// Text that is only shown. A wrong value does not stop the mod from loading.
	std::string GetCaption(std::string_view key, const std::string& fallback) const
	{
		const json::value* value = Find(key);
		return value && value->is_string() && !value->as_string().empty() ? std::string(value->as_string()) : fallback;
	}

	std::vector<Diagnostic> ListIgnored() const
	{
		// From "url" on, they are for people and for other programs that read the same file.
		static const std::vector<std::string> known{"name", "version", "label", "description", "dependencies",
			"optionalDependencies", "conflicts", "loadAfter", "loadBefore", "tickMs", "defaultMap", "url", "type",
			"author", "authors", "license", "ignoreInCompatibilityChecks", "$schema"};
		std::vector<Diagnostic> ignored;
		for (const JsonOutline& member : outline.children)
		{
			const SourcePosition where{file, member.line, member.column};
			if (std::ranges::count(known, member.key) == 0)
				ignored.push_back({Severity::Warning, where,
					fmt::format("{} is not a key of mod.json, so it has no effect{}", Quote(member.key),
						Suggest(member.key, known)),
					{}});
			else if ((member.key == "label" || member.key == "description") && !Find(member.key)->is_string())
				ignored.push_back({Severity::Warning, where, Quote(member.key) + " must be text in quotes", {}});
		}
		return ignored;
	}

	std::vector<Dependency> GetMods(std::string_view key) const
	{
		const auto wrong = [&] { return Wrong(key, R"(a list such as ["core", "base>=1.2"])"); };
		const json::value* list = Find(key);
		if (!list)
			return {};
		if (!list->is_array())
			throw wrong();
		std::vector<Dependency> dependencies;
		for (const json::value& entry : list->as_array())
		{
			const std::string_view rule = entry.is_string() ? std::string_view(entry.as_string()) : "";
			const std::size_t start = std::min(rule.find_first_of("<=>"), rule.size());
			const std::size_t end = std::min(rule.find_first_not_of("<=>", start), rule.size());
			const Dependency dependency{std::string(Trim(rule.substr(0, start))),
				std::string(rule.substr(start, end - start)), std::string(Trim(rule.substr(end))),
				outline.Find(key)->children[dependencies.size()].line};
			const std::string& relation = dependency.relation;
			if (dependency.name.empty() || relation.empty() != dependency.version.empty() ||
				(relation.size() > 1 && relation != "<=" && relation != ">=" && relation != "=="))
				throw wrong();
			dependencies.push_back(dependency);
		}
		return dependencies;
	}

	std::optional<std::uint32_t> GetTickMs() const
	{
		const json::value* value = Find("tickMs");
		if (!value)
			return std::nullopt;
		json::error_code failure;
		const auto length = value->to_number<std::int64_t>(failure);
		if (failure || length < 1 || length > MaxTickMs)
			throw Wrong("tickMs", fmt::format("a whole number of milliseconds from 1 to {}", MaxTickMs));
		return static_cast<std::uint32_t>(length);
	}

private:
	std::string text;
	std::string file;
	json::value root;
	JsonOutline outline;
};

/// The error for a missing mod.json. It names a file that seems to be a misnamed one.
Error DescribeMissingManifest(const fs::path& path, std::vector<std::string> files)
{
	std::ranges::sort(files);
	for (const std::string& file : files)
		if (const std::string name = file.substr(file.rfind('/') + 1);
			name != "mod.json" && (ToLowerCase(name) == "mod.json" || name == "mod.json.txt"))
			return {SourcePosition{path.string()}, "there is no mod.json here, but there is {}; rename it{}", file,
				name.ends_with(".txt") ? "" : ", because letter case matters"};
	return {SourcePosition{path.string()}, "there is no mod.json here; name the mod's top folder, or add that file"};
}

std::string ReadManifestText(const fs::path& path)
{
	const bool isFolder = fs::is_directory(path);
	const std::shared_ptr<const FileSource> source = isFolder ? OpenFolder(path) : OpenZip(path);
	std::vector<std::string> files;
	if (!isFolder)
		files = source->List();
	if (isFolder ? fs::is_regular_file(path / "mod.json") : std::ranges::count(files, "mod.json") > 0)
		return DecodeWindowsBytes(NormaliseFile("mod.json", source->Read("mod.json")));
	std::error_code notAFolder;
	for (const fs::directory_entry& entry : platform::ListFolder(path, notAFolder))
		files.push_back(entry.path().filename().string());
	throw DescribeMissingManifest(path, std::move(files));
}

/// A mod's folder that is named through a link. The link is followed at each use, because it may be swapped.
class LinkedFolder : public FileSource
{
public:
	explicit LinkedFolder(fs::path path) : link(std::move(path)) {}

	std::vector<std::string> List() const override
	{
		const std::shared_ptr<const FileSource> target = OpenTarget();
		return target ? target->List() : std::vector<std::string>();
	}

	std::string Read(const std::string& path) const override
	{
		if (const std::shared_ptr<const FileSource> target = OpenTarget())
			return target->Read(path);
		throw Error({link.string()}, "this link no longer leads to a folder");
	}

	fs::path GetFolder() const override { return link; }

private:
	std::shared_ptr<const FileSource> OpenTarget() const
	{
		std::error_code missing;
		return fs::is_directory(link, missing) ? OpenFolder(link) : nullptr;
	}

	fs::path link;
};

std::shared_ptr<const FileSource> OpenLooseFiles(const fs::path& folder)
{
	const fs::path named = fs::absolute(folder) / "";
	if (named.lexically_normal() == fs::canonical(folder) / "")
		return OpenFolder(folder);
	return std::make_shared<LinkedFolder>(named.parent_path());
}

/// Whether an archive has a name such as `backup-2.zip`, `art.old.zip` or `art - Copy.zip`.
bool IsNamedAsBackup(const fs::path& archive)
{
	std::string name = ToLowerCase(archive.stem().string());
	std::ranges::replace_if(
		name, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
	const std::vector<std::string> words = SplitWords(name);
	return name.find("backup") != std::string::npos ||
		(!words.empty() && (words.back() == "bak" || words.back() == "copy" || words.back() == "old"));
}

/// Whether an archive in a mod's folder is a spare copy of the mod. An archive with a mod.json is either such a copy or
/// the mod itself in packed form, such as `name/name.zip`.
bool IsCopyOfMod(const fs::path& archive, const FileSource& zip)
{
	const fs::path folder = archive.parent_path();
	const bool hasFolderName = archive.stem() == folder.filename();
	const bool isUnpacked = std::ranges::any_of(ReadFolder(folder), [](const fs::directory_entry& entry) {
		return entry.is_directory() && !IsIgnoredPath(entry.path().filename().native());
	});
	if (hasFolderName && !isUnpacked)
		return false;
	const std::vector<std::string> paths = zip.List();
	if (std::ranges::count(paths, "mod.json") == 0)
		return false;
	if (!hasFolderName)
		return isUnpacked || fs::exists(folder / (folder.filename().string() + ".zip"));
	// A few loose files override the packed mod, but with most of them there, the folder itself is the mod.
	const auto isLoose = [&](const std::string& path) {
		std::error_code unreadable;
		return path != "mod.json" && fs::exists(folder / path, unreadable);
	};
	return 2 * std::ranges::count_if(paths, isLoose) >= std::ssize(paths);
}

} // namespace

bool Dependency::Accepts(std::string_view found) const
{
	const std::strong_ordering order = CompareVersions(found, version);
	const char needed = std::is_eq(order) ? '=' : std::is_lt(order) ? '<' : '>';
	return relation.empty() || relation.find(needed) != std::string::npos;
}

Mod ReadManifest(const fs::path& path)
{
	const Manifest manifest(ReadManifestText(path), (path / "mod.json").string());
	Mod mod;
	mod.path = fs::canonical(path);
	mod.location = mod.path.string();
	mod.name = manifest.GetText("name", mod.path.stem().string());
	mod.version = manifest.GetText("version", "0");
	mod.label = manifest.GetCaption("label", mod.name);
	mod.description = manifest.GetCaption("description", "");
	mod.dependencies = manifest.GetMods("dependencies");
	// Some add-ons take the name of the game that they change. They are known by their folder's or archive's name.
	if (std::ranges::count(mod.dependencies, mod.name, &Dependency::name) > 0)
		mod.name = (fs::is_directory(path) ? mod.path.filename() : mod.path.stem()).string();
	mod.optionalDependencies = manifest.GetMods("optionalDependencies");
	mod.conflicts = manifest.GetMods("conflicts");
	mod.loadAfter = manifest.GetMods("loadAfter");
	mod.loadBefore = manifest.GetMods("loadBefore");
	mod.warnings = manifest.ListIgnored();
	mod.defaultMap = manifest.GetText("defaultMap", "");
	mod.tickMs = manifest.GetTickMs();
	if (fs::is_directory(path))
		mod.sources = {OpenLooseFiles(path)};
	return mod;
}

bool IsModArchive(const fs::path& path)
{
	const std::string ending = ToLowerCase(path.extension().string());
	return (ending == ".zip" || ending == ".pyromod") && fs::is_regular_file(path) &&
		!path.filename().string().starts_with('.');
}

std::vector<std::shared_ptr<const FileSource>> OpenArchives(const fs::path& path)
{
	if (!fs::is_directory(path))
		return {OpenZip(path)};
	std::vector<fs::path> archives;
	for (const fs::directory_entry& entry : ReadFolder(path))
		if (IsModArchive(entry.path()) && (entry.path().stem() == path.filename() || !IsNamedAsBackup(entry.path())))
			archives.push_back(entry.path());
	std::sort(archives.begin(), archives.end());
	std::vector<std::shared_ptr<const FileSource>> sources;
	for (const fs::path& archive : archives)
	{
		CheckInsideMod(path, archive.filename().string());
		if (std::shared_ptr<const FileSource> zip = OpenZip(archive); !IsCopyOfMod(archive, *zip))
			sources.push_back(std::move(zip));
	}
	return sources;
}

std::vector<std::shared_ptr<const FileSource>> OpenSources(const fs::path& path)
{
	std::vector<std::shared_ptr<const FileSource>> sources = OpenArchives(path);
	if (fs::is_directory(path))
		sources.push_back(OpenFolder(path));
	return sources;
}

} // namespace maniple
