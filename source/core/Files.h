#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

/// The calls behind `files/Disk.h`. Unlike the standard library's, they reach all that the sandbox allows. Those that
/// take no `error_code` throw `std::system_error`.
namespace maniple::platform
{

using InputStream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
InputStream OpenToRead(const std::filesystem::path& path);

/// Makes or empties the file, and returns a handle for the three functions below.
int OpenToWrite(const std::filesystem::path& path);
void WriteAll(int file, std::string_view bytes);
void SyncFile(int file);
void CloseFile(int file);

/// Replaces the file behind any links in one step, once the new bytes are on the disk.
void ReplaceAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Throws if `ReplaceAtomically` could not even begin.
void CheckReplaceable(const std::filesystem::path& path);

/// Writes a file that is never open to other users and never seen in part. One that is already there is left as it is.
void CreatePrivateFile(const std::filesystem::path& path, std::string_view bytes);

/// In no order. Of a folder that is outside the sandbox, only the entries that are inside it.
std::vector<std::filesystem::directory_entry> ListFolder(const std::filesystem::path& folder, std::error_code& failure);

/// The cause in words. Where that is the sandbox, also the option that allows the path.
std::string DescribeFailure(const std::error_code& failure, const std::filesystem::path& path);

} // namespace maniple::platform
