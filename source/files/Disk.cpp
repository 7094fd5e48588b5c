#include "files/Disk.h"

#include "core/Error.h"

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <memory>
#include <unistd.h>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

Error Failure(std::string_view action, const fs::path& path, int code = errno)
{
	return {SourcePosition{path.string()}, "cannot {} this file: {}", action, std::strerror(code)};
}

/// A hidden file beside the target, which is removed unless it was renamed.
class Draft
{
public:
	explicit Draft(const fs::path& target) :
		path(target.parent_path() / fmt::format(".{}.{}.part", target.filename().string(), getpid()))
	{
	}
	Draft(const Draft&) = delete;
	Draft& operator=(const Draft&) = delete;
	~Draft() { unlink(path.c_str()); }

	const fs::path path;
};

/// Removes the drafts of this target whose writers were killed.
void RemoveAbandonedDrafts(const fs::path& target)
{
	const std::string start = fmt::format(".{}.", target.filename().string());
	std::error_code ignored;
	for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(target).parent_path(), ignored))
	{
		const std::string name = entry.path().filename().string();
		pid_t writer = 0;
		if (name.starts_with(start) &&
			std::string_view(std::from_chars(name.data() + start.size(), name.data() + name.size(), writer).ptr) ==
				".part" &&
			writer > 0 && kill(writer, 0) != 0 && errno == ESRCH)
			fs::remove(entry.path(), ignored);
	}
}

/// The file behind any links, so that a rename replaces it and not the link.
fs::path FinalTarget(const fs::path& path)
{
	std::error_code ignored;
	const fs::path target = fs::weakly_canonical(path, ignored);
	if (fs::is_directory(path, ignored))
		throw Failure("write", path, EISDIR);
	return target.empty() ? path : target;
}

/// A device or pipe: renaming over it would destroy it.
bool IsStream(const fs::path& path)
{
	std::error_code ignored;
	return fs::is_other(path, ignored);
}

} // namespace

std::string ReadFile(const fs::path& path)
{
	const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), &std::fclose);
	if (!file)
		throw Failure("read", path);
	std::string bytes;
	std::array<char, 16384> buffer;
	while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get()))
		bytes.append(buffer.data(), size);
	if (std::ferror(file.get()))
		throw Failure("read", path);
	return bytes;
}

void WriteFileAtomically(const fs::path& path, std::string_view bytes)
{
	if (IsStream(path))
		return OutputFile(path).Write(bytes);
	const fs::path target = FinalTarget(path);
	RemoveAbandonedDrafts(target);
	const Draft draft(target);
	{
		const OutputFile file(draft.path, path);
		std::error_code isNew;
		if (const fs::file_status old = fs::status(target, isNew); !isNew)
			fs::permissions(draft.path, old.permissions(), isNew);
		file.Write(bytes);
		file.Sync();
	}
	if (std::rename(draft.path.c_str(), target.c_str()) != 0)
		throw Failure("write", path);
	// The rename itself outlives a power cut only once the folder is on the disk.
	if (const int folder = open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); folder >= 0)
	{
		fsync(folder);
		close(folder);
	}
}

void CheckWritable(const fs::path& path)
{
	if (IsStream(path))
		return;
	const Draft draft(FinalTarget(path));
	const OutputFile file(draft.path, path);
}

OutputFile::OutputFile(const fs::path& target, fs::path shownAs) :
	name(std::move(shownAs)), descriptor(open(target.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666))
{
	if (descriptor < 0)
		throw Failure("write", name);
}

OutputFile::~OutputFile()
{
	close(descriptor);
}

void OutputFile::Write(std::string_view bytes) const
{
	while (!bytes.empty())
	{
		const ssize_t written = write(descriptor, bytes.data(), bytes.size());
		if (written < 0 && errno != EINTR)
			throw Failure("write", name);
		bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
	}
}

void OutputFile::Sync() const
{
	// A pipe or device cannot be synced, and need not be.
	if (fsync(descriptor) != 0 && errno != EINVAL)
		throw Failure("write", name);
}

} // namespace maniple
