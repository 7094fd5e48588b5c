#include "files/Disk.h"

#include "core/Error.h"
#include "core/Files.h"

#include <array>
#include <cerrno>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

/// Calls `act`, and gives any failure of the system the file's name.
template<class Act>
auto ActOnFile(std::string_view verb, const fs::path& path, Act act)
{
	try
	{
		return act();
	}
	catch (const std::system_error& error)
	{
		throw Error({path.string()}, "cannot {} this file: {}", verb, platform::DescribeFailure(error.code(), path));
	}
}

/// Whether a path is a device or a pipe, which a rename would destroy.
bool IsStream(const fs::path& path)
{
	std::error_code ignored;
	return fs::is_other(path, ignored);
}

} // namespace

std::string ReadFile(const fs::path& path)
{
	return ActOnFile("read", path, [&] {
		const platform::InputStream file = platform::OpenToRead(path);
		std::string bytes;
		std::array<char, 16384> buffer;
		while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get()))
			bytes.append(buffer.data(), size);
		if (std::ferror(file.get()))
			throw std::system_error(errno, std::generic_category());
		return bytes;
	});
}

std::vector<fs::directory_entry> ReadFolder(const fs::path& folder)
{
	std::error_code failure;
	std::vector<fs::directory_entry> entries = platform::ListFolder(folder, failure);
	if (failure && failure != std::errc::no_such_file_or_directory)
		throw Error({folder.string()}, "cannot list this folder: {}", platform::DescribeFailure(failure, folder));
	return entries;
}

void WriteFileAtomically(const fs::path& path, std::string_view bytes)
{
	if (IsStream(path))
		return OutputFile(path).Write(bytes);
	ActOnFile("write", path, [&] { platform::ReplaceAtomically(path, bytes); });
}

void CreatePrivateFile(const fs::path& path, std::string_view bytes)
{
	ActOnFile("write", path, [&] {
		fs::create_directories(fs::absolute(path).parent_path());
		platform::CreatePrivateFile(path, bytes);
	});
}

void CheckWritable(const fs::path& path)
{
	if (!IsStream(path))
		ActOnFile("write", path, [&] { platform::CheckReplaceable(path); });
}

OutputFile::OutputFile(const fs::path& target) :
	name(target), handle(ActOnFile("write", target, [&] { return platform::OpenToWrite(target); }))
{
}

OutputFile::~OutputFile()
{
	platform::CloseFile(handle);
}

void OutputFile::Write(std::string_view bytes) const
{
	ActOnFile("write", name, [&] { platform::WriteAll(handle, bytes); });
}

void OutputFile::Sync() const
{
	ActOnFile("write", name, [&] { platform::SyncFile(handle); });
}

} // namespace maniple
