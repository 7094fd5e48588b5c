#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace maniple
{

/// The whole file. Throws if it cannot be read.
std::string ReadFile(const std::filesystem::path& path);

/// The entries of a folder, in no order. Throws if it cannot be listed. A missing folder has none, because an editor or
/// a checkout may remove one at any time.
std::vector<std::filesystem::directory_entry> ReadFolder(const std::filesystem::path& folder);

/// Replaces the file in one step, once the new bytes are on the disk. A failure leaves the old file whole.
void WriteFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Writes a file that only this user can read, and creates its folder. An existing file is left as it is.
void CreatePrivateFile(const std::filesystem::path& path, std::string_view bytes);

/// Throws if `WriteFileAtomically` could not create the file. It lets a long run fail at its start instead of its end.
void CheckWritable(const std::filesystem::path& path);

/// A file that is written piece by piece, with no buffer, so that a crash loses nothing already written.
class OutputFile
{
public:
	explicit OutputFile(const std::filesystem::path& target);
	OutputFile(const OutputFile&) = delete;
	OutputFile& operator=(const OutputFile&) = delete;
	~OutputFile();

	void Write(std::string_view bytes) const;

	/// Returns when the bytes are on the disk.
	void Sync() const;

private:
	std::filesystem::path name;
	int handle;
};

} // namespace maniple
