#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace maniple
{

/// Reads many files of one source in one go.
class FileReader
{
public:
	virtual ~FileReader() = default;
	virtual std::string Read(const std::string& path) = 0;
};

/// A folder or a zip archive. Paths are relative to it, with `/` between their parts.
class FileSource
{
public:
	virtual ~FileSource() = default;

	/// The files that it holds now, in no order. Hidden files and backups are left out.
	virtual std::vector<std::string> List() const = 0;

	virtual std::string Read(const std::string& path) const = 0;

	/// Quicker than `Read` for many files, because it looks at each folder only once. The source must outlive it.
	virtual std::unique_ptr<FileReader> OpenReader() const;

	/// The folder, whose files can change during a match; empty for an archive.
	virtual std::filesystem::path GetFolder() const { return {}; }
};

/// Opens a folder. Links are followed inside it; a link that leads out of it is an error.
std::shared_ptr<const FileSource> OpenFolder(const std::filesystem::path& folder);

/// Throws if the file at `path` in `folder` is a link that leads out of it.
void CheckInsideMod(const std::filesystem::path& folder, const std::string& path);

/// If `mod.json` lies in the archive's only folder, paths are relative to that folder.
std::shared_ptr<const FileSource> OpenZip(const std::filesystem::path& archive);

} // namespace maniple
