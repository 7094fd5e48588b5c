#include "core/Error.h"
#include "files/Disk.h"
#include "files/FileSource.h"

#include <algorithm>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

bool Contains(const fs::path& folder, const fs::path& path)
{
	return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

class FolderSource : public FileSource
{
public:
	explicit FolderSource(const fs::path& folder) : root(fs::canonical(folder)) {}

	std::vector<std::string> List() const override
	{
		std::vector<std::string> paths;
		std::vector<fs::path> trail;
		Collect("", trail, paths);
		return paths;
	}

	std::string Read(const std::string& path) const override
	{
		std::error_code ignored;
		if (const fs::path real = fs::canonical(root / path, ignored); !real.empty())
			CheckInside(path, real);
		return ReadFile(root / path);
	}

	fs::path GetFolder() const override { return root; }

private:
	void CheckInside(const std::string& path, const fs::path& real) const
	{
		if (!Contains(root, real))
			throw Error({(root / path).string()},
				"this link leads out of the mod; copy its target in, or make that a mod and depend on it");
	}

	/// `trail` holds the real folders on the way here, so that a link to one of them does not loop.
	void Collect(const std::string& prefix, std::vector<fs::path>& trail, std::vector<std::string>& paths) const
	{
		std::error_code failure;
		const fs::path real = fs::canonical(root / prefix, failure);
		fs::directory_iterator entries(real, failure);
		// An editor or a checkout may remove a folder while it is listed.
		if (failure == std::errc::no_such_file_or_directory || std::count(trail.begin(), trail.end(), real) > 0)
			return;
		if (failure)
			throw Error({(root / prefix).string()}, "cannot list this folder: {}", failure.message());
		CheckInside(prefix, real);
		trail.push_back(real);
		for (const fs::directory_entry& entry : entries)
		{
			const std::string name = entry.path().filename().string();
			if (name.starts_with('.'))
				continue;
			if (entry.is_directory(failure))
				Collect(prefix + name + "/", trail, paths);
			else if (entry.is_regular_file(failure))
				paths.push_back(prefix + name);
		}
		trail.pop_back();
	}

	fs::path root;
};

} // namespace

std::shared_ptr<const FileSource> OpenFolder(const fs::path& folder)
{
	return std::make_shared<FolderSource>(folder);
}

} // namespace maniple
