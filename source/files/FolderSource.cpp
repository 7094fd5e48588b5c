#include "core/Error.h"
#include "core/Files.h"
#include "files/Disk.h"
#include "files/FileNames.h"
#include "files/FileSource.h"
#include "files/Limits.h"

#include <algorithm>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

/// Throws unless `real` lies in `root`. Both must be free of links.
void RequireWithin(const fs::path& root, const std::string& path, const fs::path& real)
{
	if (std::mismatch(root.begin(), root.end(), real.begin(), real.end()).first != root.end())
		throw Error({(root / path).string()},
			"this link leads out of the mod; copy its target in, or make that a mod and depend on it");
}

class FolderLister
{
public:
	explicit FolderLister(const fs::path& folder) : root(folder), counter(folder.string()) {}

	std::vector<std::string> List()
	{
		Collect("");
		return std::move(paths);
	}

private:
	void Collect(const std::string& prefix)
	{
		std::error_code failure;
		const fs::path real = fs::canonical(root / prefix, failure);
		// Checked before the listing, which the sandbox would refuse with a less helpful message.
		if (!failure)
			RequireWithin(root, prefix, real);
		if (std::ranges::count(ancestors, real) > 0)
			return;
		ancestors.push_back(real);
		for (const fs::directory_entry& entry : ReadFolder(root / prefix))
			if (const std::string name = entry.path().filename().string(); !IsIgnoredPath(name))
				Add(entry, prefix + name);
		ancestors.pop_back();
	}

	void Add(const fs::directory_entry& entry, std::string path)
	{
		std::error_code failure;
		const bool isFolder = entry.is_directory(failure);
		if (!isFolder && !entry.is_regular_file(failure))
			return;
		// Links can multiply a tree: two in each of 40 nested folders make 2^40 paths.
		if (isFolder && entry.is_symlink(failure) && ++links > limits::FolderLinks)
			throw Error({root.string()}, "more than {} links to folders are met here; copy their targets in",
				limits::FolderLinks);
		const std::uintmax_t size = !isFolder && IsRuleFile(path) ? entry.file_size(failure) : 0;
		counter.Add(path, failure ? 0 : size);
		if (isFolder)
			Collect(path + "/");
		else
			paths.push_back(std::move(path));
	}

	const fs::path& root;
	limits::SizeCounter counter;
	std::size_t links = 0;
	std::vector<fs::path> ancestors; ///< The real folders on the way here, so that a link to one of them does not loop.
	std::vector<std::string> paths;
};

class PlainReader : public FileReader
{
public:
	explicit PlainReader(const FileSource& whole) : source(whole) {}

	std::string Read(const std::string& path) override { return source.Read(path); }

private:
	const FileSource& source;
};

/// Reads a small file that is no link, in a folder that is no link, without resolving its whole path again.
class FolderReader : public PlainReader
{
public:
	explicit FolderReader(const FileSource& whole) : PlainReader(whole), root(whole.GetFolder().string() + "/") {}

	std::string Read(const std::string& path) override
	{
		if (const std::string_view parent = std::string_view(path).substr(0, path.rfind('/') + 1); parent != folder)
		{
			folder = parent;
			std::error_code failure;
			isDirect = (fs::canonical(root + folder, failure) / "").string() == root + folder;
		}
		// No kind of file has a lower limit than a template.
		std::optional<std::string> bytes =
			isDirect ? platform::TryReadPlainFile(root + path, limits::TemplateBytes) : std::nullopt;
		return bytes ? std::move(*bytes) : PlainReader::Read(path);
	}

private:
	std::string root;
	std::string folder; ///< That of the last file.
	bool isDirect = false; ///< Whether no link lies on the way to `folder`.
};

class FolderSource : public FileSource
{
public:
	explicit FolderSource(const fs::path& folder) : root(fs::canonical(folder)) {}

	std::vector<std::string> List() const override { return FolderLister(root).List(); }

	std::string Read(const std::string& path) const override
	{
		const fs::path file = root / path;
		std::error_code failure;
		if (const fs::path real = fs::canonical(file, failure); !failure)
			RequireWithin(root, path, real);
		if (const std::uintmax_t size = fs::file_size(file, failure); !failure)
			limits::CheckFileSize(path, size, file.string());
		return ReadFile(file);
	}

	std::unique_ptr<FileReader> OpenReader() const override { return std::make_unique<FolderReader>(*this); }

	fs::path GetFolder() const override { return root; }

private:
	fs::path root;
};

} // namespace

std::unique_ptr<FileReader> FileSource::OpenReader() const
{
	return std::make_unique<PlainReader>(*this);
}

void CheckInsideMod(const fs::path& folder, const std::string& path)
{
	RequireWithin(fs::canonical(folder), path, fs::canonical(folder / path));
}

std::shared_ptr<const FileSource> OpenFolder(const fs::path& folder)
{
	return std::make_shared<FolderSource>(folder);
}

} // namespace maniple
