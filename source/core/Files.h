#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

/// The system calls behind `files/Disk.h`. Unlike the standard library, they ask the sandbox's broker when the kernel
/// refuses a path. Those that take no `error_code` throw `std::system_error`.
namespace maniple::platform
{

using InputStream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
InputStream OpenToRead(const std::filesystem::path& path);

/// The bytes of a regular file that is no link and has at most `limit` of them, in the fewest system calls. Nothing for
/// any other file, or on any failure; it does not ask the broker.
std::optional<std::string> TryReadPlainFile(const std::string& path, std::uint64_t limit);

/// Creates or empties the file, and returns a handle for `WriteAll`, `SyncFile` and `CloseFile`.
int OpenToWrite(const std::filesystem::path& path);
void WriteAll(int file, std::string_view bytes);
void SyncFile(int file);
void CloseFile(int file);

/// Replaces the file behind any links in one step, once the new bytes are on the disk.
void ReplaceAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Throws if `ReplaceAtomically` could not create its temporary file.
void CheckReplaceable(const std::filesystem::path& path);

/// Writes a file that is never open to other users and never seen in part. One that is already there is left as it is.
void CreatePrivateFile(const std::filesystem::path& path, std::string_view bytes);

/// The entries of a folder, in no order. For a folder outside the sandbox, only the entries that the sandbox allows.
std::vector<std::filesystem::directory_entry> ListFolder(const std::filesystem::path& folder, std::error_code& failure);

/// A failure as text for the user. If the sandbox refused the path, the text names the option that allows it.
std::string DescribeFailure(const std::error_code& failure, const std::filesystem::path& path);

} // namespace maniple::platform
