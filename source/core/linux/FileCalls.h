#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// The file operations that `Files.cpp` and the broker share. Failures are thrown as `std::system_error`.
namespace maniple::platform
{

/// Owns a file descriptor, or a negative number.
class FileDescriptor
{
public:
	FileDescriptor() = default;
	explicit FileDescriptor(int owned) : number(owned) {}
	FileDescriptor(FileDescriptor&& other) noexcept : number(other.Release()) {}
	FileDescriptor& operator=(FileDescriptor&& other) noexcept;
	~FileDescriptor();

	int Get() const { return number; }
	int Release() { return std::exchange(number, -1); }
	explicit operator bool() const { return number >= 0; }

private:
	int number = -1;
};

[[noreturn]] void ThrowSystemError(int code);

/// Throws `errno` for a negative result of a system call, and passes on any other.
int CheckCall(long result);

/// The absolute path with all links resolved. The file need not exist.
std::filesystem::path ResolvePath(const std::filesystem::path& path);

/// The names of a folder's entries. In all three functions that take a `folder`, it may have been opened with `O_PATH`.
std::vector<std::string> ListNames(const FileDescriptor& folder);
void ReplaceInFolder(const FileDescriptor& folder, const std::string& name, std::string_view bytes);
void CheckReplaceableInFolder(const FileDescriptor& folder, const std::string& name);

} // namespace maniple::platform
