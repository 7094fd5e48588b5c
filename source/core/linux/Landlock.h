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
		Device, ///< Also write to what is there, but make and remove nothing.
		Write ///< Also make and remove files and folders. Never links, which a later run would follow.
	};

	/// Whether the kernel has Landlock, and has it switched on.
	static bool IsAvailable();

	LandlockRules();

	/// A file, or a folder with all below it. One that does not exist is passed over.
	void Allow(const std::filesystem::path& path, Use use);

	/// Binds the calling thread, and those that it starts from now on.
	void Enforce();

private:
	std::uint64_t handled;
	FileDescriptor ruleset;
};

} // namespace maniple::platform
