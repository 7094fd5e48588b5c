#pragma once

#include "core/linux/FileCalls.h"

namespace maniple::platform
{

/// Lists what may be opened, and then forbids the rest.
class LandlockRules
{
public:
	enum class Use
	{
		Read,
		Device, ///< Read and write existing files, but create and remove nothing.
		Write ///< Also create and remove files and folders, but not links, which a later run would follow.
	};

	/// Whether the kernel has Landlock, and has it switched on.
	static bool IsAvailable();

	LandlockRules();

	/// Allows a file, or a folder with all below it. A path that does not exist is ignored.
	void Allow(const std::filesystem::path& path, Use use);

	/// Applies the rules to the calling thread, and to the threads that it starts from now on.
	void Enforce();

private:
	std::uint64_t handled;
	FileDescriptor ruleset;
};

} // namespace maniple::platform
