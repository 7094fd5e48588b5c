#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

/// Takes from the process what it does not need, for the rest of its life. `docs/guides/sandbox.md` has the rules.
namespace maniple::platform
{

/// A path that stays within reach, whatever file or folder later has that name. What can be written can be read.
struct Grant
{
	enum class Access : std::uint32_t
	{
		ReadFile,
		ReadTree, ///< A file, or a folder with all below it.
		WriteFile, ///< It need not exist yet.
		WriteTree, ///< A folder, which is made if it is missing.
		WriteNewTree ///< The same, but a folder that was made and is left empty is removed at the exit.
	};

	std::filesystem::path path;
	Access access;
};

/// What is allowed besides the system's libraries.
struct SandboxPolicy
{
	std::vector<Grant> grants;

	/// Whether an absolute path with no links may be read all the same. It is asked outside the sandbox, in a copy of
	/// the process as it was on entry.
	std::function<bool(const std::filesystem::path&)> isReadable = [](const std::filesystem::path&) { return false; };

	bool usesNetwork = false;

	/// A display, sound and game controllers. `EndDesktopSetup` must follow.
	bool usesDesktop = false;

	/// Some paths are not known yet. `EndGrants` must follow.
	bool hasLateGrants = false;
};

/// Call it before any thread is started. Returns what could not be confined, in words for the user; empty if all was.
/// Only the first call in a process counts.
std::string EnterSandbox(const SandboxPolicy& policy);

/// For a policy with `hasLateGrants`. These reach only the functions of `core/Files.h`, and only plain files.
void AddGrants(const std::vector<Grant>& grants);
void EndGrants();

/// From now on, no connection can be made to the desktop's services, some of which start programs on request.
void EndDesktopSetup();

/// The home folder, one above it, or one that all users write to. A grant of it would hand over unrelated files.
bool IsGeneralFolder(const std::filesystem::path& folder);

} // namespace maniple::platform
