#pragma once

#include "core/Sandbox.h"
#include "game/storage/SaveFile.h"

#include <deque>
#include <future>

namespace maniple
{

/// The player's own folder: saves, replays, screenshots, and what interface scripts store.
class UserFiles
{
public:
	struct Entry
	{
		std::filesystem::path path;
		double age = 0; ///< Seconds.
	};

	/// Data and settings both go into `folder`. If it is empty, they go into the user's XDG folders.
	explicit UserFiles(Log reports, const std::filesystem::path& folder = {});
	UserFiles(const UserFiles&) = delete;
	UserFiles& operator=(const UserFiles&) = delete;

	/// Waits for the saves that are being written.
	~UserFiles();

	/// What a game may write in the sandbox. The user's mods are left out, and so is any other file among the settings,
	/// such as a server's `--config`, which could widen the next run's sandbox.
	std::vector<platform::Grant> ListGrants() const;

	/// `FOLDER/NAME`, with the folder made. Characters that are not safe in a file name are replaced.
	std::filesystem::path PathOf(std::string_view folder, std::string name) const;

	/// `STEM-DATE-TIME`, in UTC.
	static std::string AddDate(const std::string& stem);

	/// `FOLDER/STEM.EXTENSION`, with a number after the stem if that is taken, or is being written.
	std::filesystem::path FreePath(std::string_view folder, const std::string& stem, std::string_view extension) const;

	std::filesystem::path NewPath(std::string_view folder, const std::string& stem, std::string_view extension) const
	{
		return FreePath(folder, AddDate(stem), extension);
	}

	/// Newest first.
	std::vector<Entry> List(std::string_view folder, std::string_view extension) const;

	/// Compresses and writes a save on another thread, after any save that was queued earlier.
	void WriteLater(std::filesystem::path path, Snapshot snapshot);

	/// Logs the outcome of each `WriteLater` that has finished. With `wait`, it waits for all of them.
	void Poll(bool wait = false);

	/// The key-value store of interface scripts: one JSON file for each owner. `Recall` gives null for a key that is
	/// not stored; a damaged file is reported, and kept with `.broken` after its name. `Store` throws if one owner
	/// would have more than 16 MiB.
	json::value Recall(const std::string& owner, const std::string& key);
	void Store(const std::string& owner, const std::string& key, json::value value);

	/// Makes a game's storage and key bindings take in those that are kept under the names of its add-ons, where
	/// earlier versions put them. While the add-on is on, a key that its store has is read and written there, so that
	/// neither its value nor the game's is lost. Of several add-ons, the last counts.
	void AdoptAddOnStores(const std::string& game, const std::vector<std::string>& addOns);

private:
	struct Write
	{
		std::filesystem::path path;
		std::shared_future<Diagnostic> outcome;
	};

	/// The owner "shell" is the engine's own menus, whose store is the user's settings. A game's store is among the
	/// data.
	std::filesystem::path PathOfStore(const std::string& owner) const;
	json::object& GetStore(const std::string& owner);

	/// The owner whose store has that key of `owner`.
	std::string FindKeeper(const std::string& owner, const std::string& key);

	const std::filesystem::path root;
	const std::filesystem::path settings;
	Log log;
	std::deque<Write> writes;
	std::map<std::string, json::object> stores;
	std::map<std::string, std::vector<std::string>> adopted; ///< By a game's store: those of its add-ons.
};

} // namespace maniple
