#include "files/UserModFolder.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Text.h"
#include "files/Disk.h"
#include "files/FileNames.h"
#include "files/Mod.h"

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <random>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

constexpr std::string_view WordSeparator("\0", 1);
constexpr std::string_view StagingPrefix = ".installing-";

std::vector<std::string> SplitAtNulls(std::string_view text)
{
	std::vector<std::string> words;
	boost::split(words, text, [](char each) { return each == '\0'; });
	return words;
}

bool IsEntryName(const std::string& name)
{
	return !name.empty() && name != "." && name != ".." && name.find('/') == std::string::npos;
}

/// Unlike `fs::exists`, it counts a link that leads nowhere.
bool IsTaken(const fs::path& path)
{
	std::error_code missing;
	return fs::exists(fs::symlink_status(path, missing));
}

std::string AddRandomEnding(std::string_view prefix)
{
	return fmt::format("{}{:08x}", prefix, std::random_device()());
}

/// The file behind any links, if it may be copied.
fs::path RequireCopyable(const fs::path& file, const platform::PathTest& isReadOnly)
{
	fs::path real = fs::canonical(file);
	if (!fs::is_regular_file(real) || !isReadOnly(real))
		throw Error({file.string()},
			"the sandbox installs no file that a game could have written, or may not read; use `mods install`");
	return real;
}

void CopyPlainFile(const fs::path& from, const fs::path& to)
{
	const platform::InputStream input = platform::OpenToRead(from);
	const OutputFile output(to);
	std::string buffer(std::size_t{1} << 16, '\0');
	while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), input.get()))
		output.Write({buffer.data(), size});
	if (std::ferror(input.get()))
		throw Error({from.string()}, "cannot read this file");
}

void CopyModFolder(
	const fs::path& from, const fs::path& to, const std::string& name, const platform::PathTest& isReadOnly)
{
	// Checked before the listing, so that no error tells of the files in a folder that is no mod.
	RequireCopyable(from / "mod.json", isReadOnly);
	for (const std::string& path : OpenFolder(from)->List())
	{
		if (path.starts_with("node_modules/"))
			continue;
		CheckInsideMod(from, path);
		// An archive with the folder's name is the mod in packed form, so it follows the folder's new name.
		const bool isPackedForm = path == from.filename().string() + ".zip" && !IsTaken(from / (name + ".zip"));
		const fs::path copy = to / (isPackedForm ? name + ".zip" : path);
		fs::create_directories(copy.parent_path());
		CopyPlainFile(RequireCopyable(from / path, isReadOnly), copy);
	}
}

/// Removes the half-made copies of installs that were killed. A recent one may belong to an install that is running.
void RemoveAbandonedCopies(const fs::path& folder)
{
	const fs::file_time_type limit = fs::file_time_type::clock::now() - std::chrono::hours(1);
	for (const fs::directory_entry& entry : ReadFolder(folder))
		if (std::error_code ignored;
			entry.path().filename().string().starts_with(StagingPrefix) && entry.last_write_time(ignored) < limit)
			fs::remove_all(entry.path(), ignored);
}

void CheckModArchive(const fs::path& archive)
{
	if (!IsModArchive(archive))
		throw Error({archive.string()}, "this is no mod; a mod is a folder, a .zip or a .pyromod");
	if (std::ranges::count(OpenZip(archive)->List(), "mod.json") == 0)
		throw Error({archive.string()},
			"this archive is no mod: it has no mod.json at its top, or in its only folder (letter case matters)");
}

} // namespace

void RequireInstallableName(const std::string& name, const fs::path& manifest)
{
	constexpr std::size_t MaxBytes = 200;
	const auto isUnsafe = [](unsigned char each) { return each < ' ' || each == 0x7F || each == '/' || each == '\\'; };
	if (name.size() > MaxBytes)
		throw Error({manifest.string()}, R"(the "name" is longer than {} bytes; shorten it)", MaxBytes);
	if (std::ranges::any_of(name, isUnsafe) || IsIgnoredPath(name))
		throw Error({manifest.string()},
			R"(the "name" {} cannot be a file's name; use no slash, control character, leading dot or ending of a backup)",
			Quote(name));
}

UserModFolder::UserModFolder(Disposal chosen, fs::path path) : folder(std::move(path)), disposal(chosen) {}

fs::path UserModFolder::PlaceOf(const fs::path& source, const std::string& name) const
{
	return folder / (fs::is_directory(source) ? name : name + ".zip");
}

void UserModFolder::Add(const fs::path& source, const std::string& name, const std::vector<std::string>& replaced) const
{
	RequireInstallableName(name, source / "mod.json");
	std::vector<std::string> words{"add", fs::absolute(source).string(), name};
	words.insert(words.end(), replaced.begin(), replaced.end());
	Request(words);
}

void UserModFolder::Remove(const std::string& entry) const
{
	Request({"remove", entry});
}

void UserModFolder::RequireModArchive(const fs::path& archive) const
{
	Request({"check", fs::absolute(archive).string()});
}

void UserModFolder::Request(const std::vector<std::string>& words) const
{
	const std::string request = Join(words, WordSeparator);
	std::optional<std::string> reply;
	try
	{
		reply = platform::AskService(request);
	}
	catch (const std::system_error& error)
	{
		throw Error({folder.string()}, "cannot change this folder: {}", error.code().message());
	}
	if (!reply)
		reply = Serve(request, [](const fs::path&) { return true; });
	if (const std::vector<std::string> failure = SplitAtNulls(*reply); failure.size() > 1)
		throw Error({failure[0]}, "{}", failure[1]);
}

std::string UserModFolder::Serve(std::string_view request, const platform::PathTest& isReadOnly) const
{
	// The reply is empty, or else the file and the cause of a failure.
	try
	{
		Perform(SplitAtNulls(request), isReadOnly);
		return {};
	}
	catch (const Error& error)
	{
		return Join({error.GetDiagnostic().where.file, error.GetDiagnostic().message}, WordSeparator);
	}
	catch (const std::system_error& error)
	{
		return Join({folder.string(), "cannot change this folder: " + error.code().message()}, WordSeparator);
	}
}

void UserModFolder::Perform(const std::vector<std::string>& words, const platform::PathTest& isReadOnly) const
{
	if (folder.empty())
		throw Error("there is no home folder to keep mods in; set XDG_DATA_HOME");
	if (words.size() == 2 && words[0] == "check")
		CheckModArchive(words[1]);
	else if (words.size() == 2 && words[0] == "remove")
		Exchange({words[1]}, {}, {});
	else if (words.size() >= 3 && words[0] == "add")
		CopyIn(fs::canonical(words[1]), words[2], {words.begin() + 3, words.end()}, isReadOnly);
	else
		throw Error("the sandbox's broker knows no such request");
}

void UserModFolder::CopyIn(const fs::path& source, const std::string& name, const std::vector<std::string>& replaced,
	const platform::PathTest& isReadOnly) const
{
	RequireInstallableName(name, source / "mod.json");
	std::vector<fs::path> madeFolders;
	for (fs::path above = folder; above.has_relative_path() && !IsTaken(above); above = above.parent_path())
		madeFolders.push_back(above);
	// A rename within one folder is atomic. Nothing that has this name is taken for a mod.
	const fs::path staging = folder / AddRandomEnding(StagingPrefix);
	const fs::path staged = staging / "mod";
	std::error_code ignored;
	try
	{
		fs::create_directories(staging);
		if (fs::is_directory(source))
			CopyModFolder(source, staged, name, isReadOnly);
		else
			CopyPlainFile(RequireCopyable(source, isReadOnly), staged);
		Exchange(replaced, staged, PlaceOf(staged, name));
	}
	catch (...)
	{
		fs::remove_all(staging, ignored);
		for (const fs::path& made : madeFolders)
			fs::remove(made, ignored);
		throw;
	}
	fs::remove(staging, ignored);
	RemoveAbandonedCopies(folder);
}

fs::path UserModFolder::ChooseRetiredPath(const std::string& entry) const
{
	if (disposal == Disposal::Delete)
		return folder / AddRandomEnding(".removing-");
	const fs::path aside = folder.parent_path() / "removed-mods";
	fs::create_directories(aside);
	fs::path path = aside / entry;
	for (int copy = 2; IsTaken(path); ++copy)
		path = aside / fmt::format("{}-{}", copy, entry);
	return path;
}

void UserModFolder::Exchange(
	const std::vector<std::string>& retired, const fs::path& staged, const fs::path& target) const
{
	std::vector<std::pair<fs::path, fs::path>> moves;
	std::error_code failure;
	try
	{
		for (const std::string& entry : retired)
		{
			if (!IsEntryName(entry) || !LooksLikeMod(folder / entry))
				throw Error({folder.string()}, "there is no mod {} in this folder", Quote(entry));
			const fs::path away = ChooseRetiredPath(entry);
			fs::rename(folder / entry, away);
			moves.emplace_back(folder / entry, away);
		}
		if (!staged.empty() && IsTaken(target))
			throw Error({target.string()}, "this is in the way of the new mod; move it elsewhere");
		if (!staged.empty())
			fs::rename(staged, target);
	}
	catch (...)
	{
		for (const auto& [place, away] : moves)
			fs::rename(away, place, failure);
		throw;
	}
	// `remove_all` removes a link, and does not follow it.
	for (const auto& [place, away] : moves)
		if (disposal == Disposal::Delete && (fs::remove_all(away, failure), failure))
			throw Error({away.string()}, "{} is out of use, but what is left of it here cannot be deleted: {}",
				place.filename().string(), failure.message());
}

} // namespace maniple
