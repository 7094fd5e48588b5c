#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <variant>

namespace maniple
{

/// The files of a `.tar.gz`. Its bytes follow from their paths and contents alone.
class TarArchive
{
public:
	/// Every `Add` function throws if the path is taken.
	void AddBytes(const std::string& path, std::string bytes, bool isProgram = false);
	void AddFile(const std::string& path, const std::filesystem::path& file, bool isProgram = false);

	/// Adds a file, or a folder without `.git`, `node_modules` and editors' backups. Links are followed.
	void AddTree(const std::string& path, const std::filesystem::path& tree);

	/// Whether it has this file or folder.
	bool Has(const std::string& path) const;

	std::size_t CountFiles() const { return entries.size(); }

	/// Reads the files, and packs them into one folder.
	std::string Compress(const std::string& folder) const;

private:
	struct Entry
	{
		std::variant<std::string, std::filesystem::path> content;
		bool isProgram = false;
	};

	void Add(const std::string& path, Entry entry);

	std::map<std::string, Entry> entries;
};

} // namespace maniple
