#pragma once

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

	/// `FOLDER/NAME`, with the folder made. Characters that are not safe in a file name are replaced.
	std::filesystem::path PathOf(std::string_view folder, std::string name) const;

	/// A path that is not taken: `FOLDER/STEM-DATE-TIME.EXTENSION`, in UTC.
	std::filesystem::path NewPath(std::string_view folder, const std::string& stem, std::string_view extension) const;

	/// Newest first.
	std::vector<Entry> List(std::string_view folder, std::string_view extension) const;

	/// Compresses and writes on another thread, after any earlier save. `Poll` reports the outcome.
	void WriteLater(std::filesystem::path path, SaveGame save);
	void Poll(bool wait = false);

	/// Null if nothing is stored. A damaged file is reported and set aside. `Store` throws past 16 MiB for one owner.
	json::value Recall(const std::string& owner, const std::string& key);
	void Store(const std::string& owner, const std::string& key, json::value value);

private:
	/// What the engine's menus store is the user's settings; what a game stores is data.
	std::filesystem::path PathOfStore(const std::string& owner) const;
	json::object& GetStore(const std::string& owner);

	const std::filesystem::path root;
	const std::filesystem::path settings;
	Log log;
	std::deque<std::shared_future<Diagnostic>> writes;
	std::map<std::string, json::object> stores;
};

} // namespace maniple
