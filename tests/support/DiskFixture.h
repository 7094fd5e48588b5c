#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <random>

namespace maniple::test
{

/// A new, empty folder, which is removed with all that it holds at the end of the test.
class DiskFixture
{
public:
	/// The bytes of some files, by path.
	using Files = std::map<std::string, std::string>;

	DiskFixture() { std::filesystem::create_directories(root); }
	DiskFixture(const DiskFixture&) = delete;
	DiskFixture& operator=(const DiskFixture&) = delete;
	~DiskFixture() { std::filesystem::remove_all(root); }

	/// Writes files into a sub-folder, and returns its path.
	std::filesystem::path Write(const std::string& folder, const Files& files) const
	{
		for (const auto& [path, bytes] : files)
		{
			std::filesystem::create_directories((root / folder / path).parent_path());
			std::ofstream(root / folder / path, std::ios::binary) << bytes;
		}
		return root / folder;
	}

	const std::filesystem::path root = std::filesystem::canonical(std::filesystem::temp_directory_path()) /
		("maniple-test-" + std::to_string(std::random_device()()));
};

} // namespace maniple::test
