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

	/// With no `folder`, the user's own.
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

	/// Compresses and writes on another thread, after any earlier save. `Poll` reports the outcome.
	void WriteLater(std::filesystem::path path, Snapshot snapshot);
	void Poll(bool wait = false);

	/// Null if nothing is stored. A damaged file is reported and set aside. `Store` throws past 16 MiB for one owner.
	json::value Recall(const std::string& owner, const std::string& key);
	void Store(const std::string& owner, const std::string& key, json::value value);

private:
	struct Write
	{
		std::filesystem::path path;
		std::shared_future<Diagnostic> outcome;
	};

	/// What the engine's menus store is the user's settings; what a game stores is data.
	std::filesystem::path PathOfStore(const std::string& owner) const;
	json::object& GetStore(const std::string& owner);

	const std::filesystem::path root;
	const std::filesystem::path settings;
	Log log;
	std::deque<Write> writes;
	std::map<std::string, json::object> stores;
};

} // namespace maniple
