#include "core/linux/FileCalls.h"

#include "core/Files.h"

#include <cerrno>
#include <charconv>
#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

namespace maniple::platform
{
namespace
{

/// A hidden file beside its target, which is removed unless it was renamed.
class TemporaryFile
{
public:
	TemporaryFile(const FileDescriptor& parent, const std::string& target) :
		folder(parent.Get()), name(fmt::format(".{}.{}.part", target, getpid()))
	{
		struct stat old = {};
		const bool replaces = fstatat(folder, target.c_str(), &old, AT_SYMLINK_NOFOLLOW) == 0;
		if (replaces && S_ISDIR(old.st_mode))
			ThrowSystemError(EISDIR);
		const mode_t mode = replaces && S_ISREG(old.st_mode) ? old.st_mode & 0777 : 0666;
		// A file with this name was left by a dead process, or is a link that must not be followed.
		unlinkat(folder, name.c_str(), 0);
		file = FileDescriptor(CheckCall(openat(folder, name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)));
		// Restores the bits that the umask cleared. The sandbox refuses `fchmod`, which only leaves the file more
		// private.
		if (replaces && S_ISREG(old.st_mode))
			fchmod(file.Get(), mode);
	}
	TemporaryFile(const TemporaryFile&) = delete;
	TemporaryFile& operator=(const TemporaryFile&) = delete;
	~TemporaryFile() { unlinkat(folder, name.c_str(), 0); }

	const int folder;
	const std::string name;
	FileDescriptor file;
};

/// Removes the temporary files of `target` that killed processes have left behind.
void RemoveAbandonedFiles(const FileDescriptor& folder, const std::string& target)
{
	// The sandbox allows no signal to another process, so `kill` cannot tell which are alive.
	const auto isAlive = [](pid_t process) { return access(fmt::format("/proc/{}", process).c_str(), F_OK) == 0; };
	const std::string start = fmt::format(".{}.", target);
	for (const std::string& name : ListNames(folder))
	{
		pid_t writer = 0;
		if (name.starts_with(start) &&
			std::string_view(std::from_chars(name.data() + start.size(), name.data() + name.size(), writer).ptr) ==
				".part" &&
			writer > 0 && !isAlive(writer))
			unlinkat(folder.Get(), name.c_str(), 0);
	}
}

FileDescriptor ReopenFolder(const FileDescriptor& folder)
{
	return FileDescriptor(openat(folder.Get(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

} // namespace

FileDescriptor& FileDescriptor::operator=(FileDescriptor&& other) noexcept
{
	std::swap(number, other.number);
	return *this;
}

FileDescriptor::~FileDescriptor()
{
	if (number >= 0)
		close(number);
}

void ThrowSystemError(int code)
{
	throw std::system_error(code, std::generic_category());
}

int CheckCall(long result)
{
	if (result < 0)
		ThrowSystemError(errno);
	return static_cast<int>(result);
}

std::filesystem::path ResolvePath(const std::filesystem::path& path)
{
	constexpr int MaxLinks = 40;
	std::error_code failure;
	std::filesystem::path place = std::filesystem::absolute(path, failure);
	// `weakly_canonical` stops at a link whose target does not exist yet.
	for (int links = 0; links < MaxLinks; ++links)
	{
		const std::filesystem::path real = std::filesystem::weakly_canonical(place, failure);
		if (failure)
			break;
		place = real.has_filename() ? real : real.parent_path();
		const std::filesystem::path target = std::filesystem::read_symlink(place, failure);
		if (failure)
			break;
		place = place.parent_path() / target;
	}
	return place.lexically_normal();
}

std::vector<std::string> ListNames(const FileDescriptor& folder)
{
	FileDescriptor readable = ReopenFolder(folder);
	const std::unique_ptr<DIR, int (*)(DIR*)> stream(fdopendir(CheckCall(readable.Get())), &closedir);
	if (!stream)
		ThrowSystemError(errno);
	readable.Release();
	std::vector<std::string> names;
	while (const dirent* entry = readdir(stream.get()))
		if (const std::string_view name = entry->d_name; name != "." && name != "..")
			names.emplace_back(name);
	return names;
}

void ReplaceInFolder(const FileDescriptor& folder, const std::string& name, std::string_view bytes)
{
	// This can fail, because a folder's permissions may allow writing and not listing.
	const FileDescriptor readable = ReopenFolder(folder);
	if (readable)
		RemoveAbandonedFiles(folder, name);
	const TemporaryFile temporary(folder, name);
	WriteAll(temporary.file.Get(), bytes);
	SyncFile(temporary.file.Get());
	CheckCall(renameat(folder.Get(), temporary.name.c_str(), folder.Get(), name.c_str()));
	// The rename itself outlives a power cut only once the folder is on the disk.
	if (readable)
		fsync(readable.Get());
}

void CheckReplaceableInFolder(const FileDescriptor& folder, const std::string& name)
{
	const TemporaryFile temporary(folder, name);
}

} // namespace maniple::platform
