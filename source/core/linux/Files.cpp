#include "core/Files.h"

#include "core/linux/Broker.h"

#include <cerrno>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace maniple::platform
{
namespace
{

/// Whether a failure may be Landlock's refusal, which is `EACCES`. If it has another cause, the broker fails for that
/// cause too.
bool IsForBroker(const std::error_code& failure)
{
	return failure == std::errc::permission_denied && HasBroker();
}

FileDescriptor OpenOrAskBroker(const std::filesystem::path& path, int flags, BrokerRequest::Kind kind)
{
	if (FileDescriptor file(open(path.c_str(), flags | O_CLOEXEC, 0666)); file)
		return file;
	if (const std::error_code failure(errno, std::generic_category()); !IsForBroker(failure))
		throw std::system_error(failure);
	return AskBroker(kind, path).file;
}

/// Calls `act(folder, name)` for the file behind any links, so that a rename replaces the file and not the link.
template<class Act>
void ActOrAskBroker(const std::filesystem::path& path, Act act, BrokerRequest::Kind kind, std::string_view bytes = {})
{
	const std::filesystem::path target = ResolvePath(path);
	try
	{
		act(FileDescriptor(CheckCall(open(target.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC))),
			target.filename().string());
	}
	catch (const std::system_error& error)
	{
		if (!IsForBroker(error.code()))
			throw;
		AskBroker(kind, target, bytes);
	}
}

} // namespace

InputStream OpenToRead(const std::filesystem::path& path)
{
	FileDescriptor file = OpenOrAskBroker(path, O_RDONLY, BrokerRequest::Kind::Read);
	InputStream stream(fdopen(file.Get(), "rb"), &std::fclose);
	if (!stream)
		ThrowSystemError(errno);
	file.Release();
	return stream;
}

std::optional<std::string> TryReadPlainFile(const std::string& path, std::uint64_t limit)
{
	const FileDescriptor file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
	struct stat status = {};
	if (!file || fstat(file.Get(), &status) != 0 || !S_ISREG(status.st_mode) || std::cmp_greater(status.st_size, limit))
		return std::nullopt;
	// One byte more shows whether the file has grown.
	std::string bytes(static_cast<std::size_t>(status.st_size) + 1, '\0');
	if (read(file.Get(), bytes.data(), bytes.size()) != status.st_size)
		return std::nullopt;
	bytes.pop_back();
	return bytes;
}

int OpenToWrite(const std::filesystem::path& path)
{
	return OpenOrAskBroker(path, O_WRONLY | O_CREAT | O_TRUNC, BrokerRequest::Kind::Write).Release();
}

void WriteAll(int file, std::string_view bytes)
{
	while (!bytes.empty())
	{
		const ssize_t written = write(file, bytes.data(), bytes.size());
		if (written < 0 && errno != EINTR)
			ThrowSystemError(errno);
		bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
	}
}

void SyncFile(int file)
{
	// A pipe or device cannot be synced, and need not be.
	if (fsync(file) != 0 && errno != EINVAL)
		ThrowSystemError(errno);
}

void CloseFile(int file)
{
	close(file);
}

void ReplaceAtomically(const std::filesystem::path& path, std::string_view bytes)
{
	const auto replace = [&](const FileDescriptor& folder, const std::string& name) {
		ReplaceInFolder(folder, name, bytes);
	};
	ActOrAskBroker(path, replace, BrokerRequest::Kind::Replace, bytes);
}

void CheckReplaceable(const std::filesystem::path& path)
{
	ActOrAskBroker(path, &CheckReplaceableInFolder, BrokerRequest::Kind::CheckReplaceable);
}

void CreatePrivateFile(const std::filesystem::path& path, std::string_view bytes)
{
	std::string temporary = (path.parent_path() / fmt::format(".{}.XXXXXX", path.filename().string())).string();
	const FileDescriptor file(CheckCall(mkostemp(temporary.data(), O_CLOEXEC)));
	const std::unique_ptr<const char, int (*)(const char*)> remover(temporary.c_str(), &unlink);
	WriteAll(file.Get(), bytes);
	SyncFile(file.Get());
	// Neither `link` nor `RENAME_NOREPLACE` replaces a file, and some file systems have only one of them.
	if (link(temporary.c_str(), path.c_str()) != 0 && errno != EEXIST &&
		renameat2(AT_FDCWD, temporary.c_str(), AT_FDCWD, path.c_str(), RENAME_NOREPLACE) != 0 && errno != EEXIST)
		ThrowSystemError(errno);
}

std::vector<std::filesystem::directory_entry> ListFolder(const std::filesystem::path& folder, std::error_code& failure)
{
	std::vector<std::filesystem::directory_entry> entries;
	for (std::filesystem::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure))
		entries.push_back(*entry);
	if (!IsForBroker(failure))
		return entries;
	try
	{
		const std::string names = AskBroker(BrokerRequest::Kind::List, folder).bytes;
		for (std::size_t start = 0; start < names.size(); start = names.find('\0', start) + 1)
			if (std::filesystem::directory_entry entry(folder / &names[start], failure); !failure)
				entries.push_back(std::move(entry));
		failure.clear();
	}
	catch (const std::system_error& error)
	{
		failure = error.code();
	}
	return entries;
}

std::string DescribeFailure(const std::error_code& failure, const std::filesystem::path& path)
{
	if (failure == BrokerFailure::ReadRefused || failure == BrokerFailure::WriteRefused)
		return fmt::format("{}; allow it with --allow-{} {}", failure.message(),
			failure == BrokerFailure::ReadRefused ? "read" : "write", ResolvePath(path).string());
	return failure.message();
}

} // namespace maniple::platform
