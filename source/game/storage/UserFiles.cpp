#include "game/storage/UserFiles.h"

#include "core/Platform.h"
#include "core/Product.h"
#include "files/Disk.h"

#include <fmt/chrono.h>

namespace maniple
{

namespace fs = std::filesystem;

namespace
{

/// Copies the file and then empties it, because the sandbox allows no rename in the folder of the settings.
void BackUpBrokenStore(const fs::path& path, const Log& log)
{
	try
	{
		WriteFileAtomically(path.string() + ".broken", ReadFile(path));
		WriteFileAtomically(path, "{}");
	}
	catch (const Error& error)
	{
		log.Warn(error.GetDiagnostic().where, error.GetDiagnostic().message);
	}
}

} // namespace

UserFiles::UserFiles(Log reports, const fs::path& folder) :
	root(folder.empty() ? platform::UserDataFolder() / GetProduct().name : folder),
	settings(folder.empty() ? platform::UserConfigFolder() / GetProduct().name : folder), log(std::move(reports))
{
}

UserFiles::~UserFiles()
{
	Poll(true);
}

std::vector<platform::Grant> UserFiles::ListGrants() const
{
	using Access = platform::Grant::Access;
	const fs::path options = PathOfStore("shell");
	std::vector<platform::Grant> grants{
		{options, Access::WriteFile}, {options.string() + ".broken", Access::WriteFile}};
	for (const char* folder : {"desyncs", "downloads", "keys", "replays", "saves", "screenshots", "storage"})
		grants.push_back({root / folder, Access::WriteTree});
	return grants;
}

fs::path UserFiles::PathOf(std::string_view folder, std::string name) const
{
	std::ranges::replace_if(
		name, [](unsigned char each) { return each < 0x80 && !std::isalnum(each) && each != '.' && each != '-'; }, '_');
	std::error_code reportedOnWrite;
	fs::create_directories(root / folder, reportedOnWrite);
	return root / folder / name;
}

std::string UserFiles::AddDate(const std::string& stem)
{
	return fmt::format("{}-{:%Y%m%d-%H%M%S}", stem, fmt::gmtime(std::time(nullptr)));
}

fs::path UserFiles::FreePath(std::string_view folder, const std::string& stem, std::string_view extension) const
{
	fs::path path = PathOf(folder, stem + std::string(extension));
	std::error_code ignored;
	for (int copy = 2; fs::exists(path, ignored) || std::ranges::count(writes, path, &Write::path) > 0; ++copy)
		path = PathOf(folder, fmt::format("{}-{}{}", stem, copy, extension));
	return path;
}

std::vector<UserFiles::Entry> UserFiles::List(std::string_view folder, std::string_view extension) const
{
	std::vector<Entry> entries;
	std::error_code ignored;
	for (const fs::directory_entry& entry : fs::directory_iterator(root / folder, ignored))
		if (entry.path().extension() == extension)
			entries.push_back({entry.path(),
				std::chrono::duration<double>(fs::file_time_type::clock::now() - entry.last_write_time(ignored))
					.count()});
	std::ranges::sort(entries, {}, &Entry::age);
	return entries;
}

void UserFiles::WriteLater(fs::path path, Snapshot snapshot)
{
	auto earlier = writes.empty() ? std::shared_future<Diagnostic>() : writes.back().outcome;
	auto write = [earlier, target = path, game = std::move(snapshot)] {
		if (earlier.valid())
			earlier.wait();
		try
		{
			WriteSave(target, game);
			return Diagnostic{
				Severity::Note, {}, fmt::format("saved tick {} as {}", game.tick, target.filename().string()), {}};
		}
		catch (const Error& error)
		{
			return error.GetDiagnostic();
		}
	};
	writes.push_back({std::move(path), std::async(std::launch::async, std::move(write))});
}

void UserFiles::Poll(bool wait)
{
	for (; !writes.empty() &&
		 (wait || writes.front().outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
		 writes.pop_front())
		log.Report(writes.front().outcome.get());
}

fs::path UserFiles::PathOfStore(const std::string& owner) const
{
	if (owner != "shell")
		return PathOf("storage", owner + ".json");
	std::error_code reportedOnWrite;
	fs::create_directories(settings, reportedOnWrite);
	return settings / "options.json";
}

json::object& UserFiles::GetStore(const std::string& owner)
{
	const auto [entry, isNew] = stores.try_emplace(owner);
	if (!isNew)
		return entry->second;
	const fs::path path = PathOfStore(owner);
	if (std::error_code ignored; fs::exists(path, ignored))
	{
		try
		{
			const json::value stored = ParseJson(ReadFile(path), {path.string()});
			if (!stored.is_object())
				throw Error({path.string()}, "this is no JSON object");
			entry->second = stored.get_object();
		}
		catch (const Error& error)
		{
			log.Warn(error.GetDiagnostic().where,
				error.GetDiagnostic().message + "; the file is kept as .broken, and defaults are used");
			BackUpBrokenStore(path, log);
		}
	}
	return entry->second;
}

void UserFiles::AdoptAddOnStores(const std::string& game, const std::vector<std::string>& addOns)
{
	std::vector<std::string>& owners = adopted["mod-" + game] = {};
	for (auto addOn = addOns.rbegin(); addOn != addOns.rend(); ++addOn)
	{
		owners.push_back("mod-" + *addOn);
		if (!GetStore("shell").contains("bindings " + game))
			Store("shell", "bindings " + game, Recall("shell", "bindings " + *addOn));
	}
}

std::string UserFiles::FindKeeper(const std::string& owner, const std::string& key)
{
	for (const std::string& addOn : adopted[owner])
		if (GetStore(addOn).contains(key))
			return addOn;
	return owner;
}

json::value UserFiles::Recall(const std::string& owner, const std::string& key)
{
	const json::value* value = GetStore(FindKeeper(owner, key)).if_contains(key);
	return value ? *value : json::value();
}

void UserFiles::Store(const std::string& owner, const std::string& key, json::value value)
{
	constexpr std::size_t MaxStoreBytes = 16 << 20;
	const std::string keeper = FindKeeper(owner, key);
	json::object& store = GetStore(keeper);
	if (const json::value* old = store.if_contains(key); old ? *old == value : value.is_null())
		return;
	json::object next = store;
	next[key] = std::move(value);
	const std::string text = SerializeJson(next);
	if (text.size() > MaxStoreBytes)
		throw Error("a mod may store at most {} MiB; keep less, or set unused keys to null", MaxStoreBytes >> 20);
	store = std::move(next);
	try
	{
		WriteFileAtomically(PathOfStore(keeper), text);
	}
	catch (const Error& error)
	{
		log.Report(error.GetDiagnostic());
	}
}

} // namespace maniple
