#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

/// Restricts the files and system calls that the process may use, for the rest of its life. `docs/guides/sandbox.md`
/// has the rules.
namespace maniple::platform
{

/// A path that the sandbox allows, whatever file or folder later has that name. Write access includes read access.
struct Grant
{
	enum class Access : std::uint32_t
	{
		ReadFile,
		ReadTree, ///< A file, or a folder with all below it.
		WriteFile, ///< It need not exist yet.
		WriteTree, ///< A folder, which is made if it is missing.
		WriteNewTree ///< As `WriteTree`, and a new folder that stays empty is removed at exit.
	};

	std::filesystem::path path;
	Access access;
};

using PathTest = std::function<bool(const std::filesystem::path&)>;

/// What is allowed besides the system's libraries.
struct SandboxPolicy
{
	std::vector<Grant> grants;

	/// Allows reading of further paths, beyond `grants`. It gets absolute paths with no links, and runs outside the
	/// sandbox, in a fork of the process that `EnterSandbox` made.
	PathTest isReadable = [](const std::filesystem::path&) { return false; };

	/// Answers `AskService`, for a job that needs more rights than the process should have. It runs where `isReadable`
	/// does, and must trust nothing in the request. `isReadOnly` tells whether the sandbox may read a path that has no
	/// links, and may not write it.
	std::function<std::string(std::string_view request, const PathTest& isReadOnly)> service;

	bool usesNetwork = false;

	/// Allows a display, sound and game controllers. Call `EndDesktopSetup` once they are open.
	bool usesDesktop = false;

	/// Allows `AddGrants`, for paths that are not known yet. Call `EndGrants` once they are.
	bool hasLateGrants = false;
};

/// Call it before any thread is started. Returns what could not be confined, in words for the user; empty if all was.
/// Only the first call in a process counts.
std::string EnterSandbox(const SandboxPolicy& policy);

/// Allows more paths, if the policy has `hasLateGrants`. They apply only to the functions of `core/Files.h`, and only
/// to plain files.
void AddGrants(const std::vector<Grant>& grants);
/// Refuses any further `AddGrants`.
void EndGrants();

/// The answer of the policy's `service`; nothing if the process's files are not confined, so that it can do the job
/// itself. Throws `std::system_error` if the policy has no service.
std::optional<std::string> AskService(std::string_view request);

/// From now on, no connection can be made to the desktop's services, some of which start programs on request.
void EndDesktopSetup();

/// Whether a folder is the home folder, one above it, or one that all users write to. Granting such a folder would
/// expose unrelated files.
bool IsGeneralFolder(const std::filesystem::path& folder);

} // namespace maniple::platform
