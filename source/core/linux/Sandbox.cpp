#include "core/Sandbox.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Platform.h"
#include "core/Text.h"
#include "core/linux/Broker.h"
#include "core/linux/Landlock.h"
#include "core/linux/Seccomp.h"

#include <algorithm>
#include <cstdlib>
#include <pwd.h>
#include <sstream>
#include <sys/stat.h>
#include <unistd.h>

namespace maniple::platform
{
namespace
{

bool isInSandbox = false;
bool hasDesktopSockets = false;

std::filesystem::path FindHomeFolder()
{
	if (const char* home = std::getenv("HOME"); home && *home)
		return home;
	const passwd* account = getpwuid(getuid());
	return account ? account->pw_dir : "/";
}

/// Allows reading the paths that some environment variables name. Each variable may hold a list.
void AllowPathsInVariables(LandlockRules& rules, std::string_view variables)
{
	for (const std::string& variable : SplitWords(variables))
	{
		const char* value = std::getenv(variable.c_str());
		std::istringstream list(value ? value : "");
		for (std::string path; std::getline(list, path, ':');)
			if (path.starts_with('/') && !IsGeneralFolder(path))
				rules.Allow(path, LandlockRules::Use::Read);
	}
}

void AllowPathsBelow(LandlockRules& rules, const std::filesystem::path& folder, std::string_view paths,
	LandlockRules::Use use = LandlockRules::Use::Read)
{
	for (const std::string& path : SplitWords(paths))
		rules.Allow(folder / path, use);
}

void AllowDesktop(LandlockRules& rules)
{
	AllowPathsBelow(rules, "/", "opt sys run/udev run/opengl-driver var/lib/dbus/machine-id");
	AllowPathsBelow(rules, "/proc", "asound driver/nvidia modules devices sys/dev sys/vm");
	AllowPathsBelow(rules, "/dev", "dri snd input dxg", LandlockRules::Use::Device);
	std::error_code ignored;
	for (const std::filesystem::directory_entry& device : ListFolder("/dev", ignored))
		if (device.path().filename().string().starts_with("nvidia"))
			rules.Allow(device.path(), LandlockRules::Use::Device);

	AllowPathsBelow(rules, FindHomeFolder(), ".Xauthority .XCompose .icons .drirc .asoundrc .pulse-cookie");
	AllowPathsBelow(rules, UserConfigFolder(), "pulse pipewire alsa");
	AllowPathsBelow(rules, UserDataFolder(), "icons");
	for (const std::filesystem::path& folder : SystemDataFolders())
		AllowPathsBelow(rules, folder, "icons");
	if (const char* runtime = std::getenv("XDG_RUNTIME_DIR"))
	{
		// PulseAudio's library makes this folder even where there is no server, and complains if it cannot.
		const std::filesystem::path pulse = std::filesystem::path(runtime) / "pulse";
		mkdir(pulse.c_str(), 0700);
		rules.Allow(pulse, LandlockRules::Use::Read);
	}
	AllowPathsInVariables(rules,
		"XAUTHORITY XCOMPOSEFILE XCURSOR_PATH XKB_CONFIG_ROOT LIBGL_DRIVERS_PATH __EGL_VENDOR_LIBRARY_DIRS "
		"PULSE_COOKIE PULSE_CLIENTCONFIG ALSA_CONFIG_PATH PIPEWIRE_CONFIG_DIR SDL_GAMECONTROLLERCONFIG_FILE");
}

void AllowSystem(LandlockRules& rules, const SandboxPolicy& policy)
{
	AllowPathsBelow(rules, "/", "usr lib lib32 lib64 nix/store gnu/store");
	AllowPathsBelow(rules, "/etc", "ld.so.cache localtime nsswitch.conf passwd");
	AllowPathsBelow(rules, "/proc", "self cpuinfo meminfo stat");
	AllowPathsBelow(rules, "/sys", "devices/system/cpu devices/system/node kernel/mm fs/cgroup");
	AllowPathsBelow(rules, "/dev", "null zero random urandom", LandlockRules::Use::Device);
	AllowPathsInVariables(rules, "LD_LIBRARY_PATH");
	AllowPathsBelow(rules, "/", "etc/fonts var/cache/fontconfig");
	for (const std::filesystem::path& folder : SystemFontFolders())
		rules.Allow(folder, LandlockRules::Use::Read);
	// Whole folders, because resolv.conf is replaced when the machine changes networks.
	if (policy.usesNetwork || policy.usesDesktop)
		AllowPathsBelow(rules, "/", "etc");
	if (const std::filesystem::path resolver = ResolvePath("/etc/resolv.conf"); policy.usesNetwork)
		rules.Allow(resolver.parent_path() == "/run" ? resolver : resolver.parent_path(), LandlockRules::Use::Read);
	if (policy.usesDesktop)
		AllowDesktop(rules);
}

void RestrictFiles(SandboxPolicy policy)
{
	using Access = Grant::Access;
	LandlockRules rules;
	AllowSystem(rules, policy);
	std::vector<std::filesystem::path> madeFolders;
	for (Grant& grant : policy.grants)
	{
		const bool isOfFile = grant.access == Access::ReadFile || grant.access == Access::WriteFile;
		const bool writes = grant.access != Access::ReadFile && grant.access != Access::ReadTree;
		// A failure is ignored here: the code that writes to the folder reports it.
		std::error_code ignored;
		const bool isMade = writes && !isOfFile && std::filesystem::create_directories(grant.path, ignored);
		if (!isOfFile || !std::filesystem::is_directory(grant.path, ignored))
			rules.Allow(grant.path, writes ? LandlockRules::Use::Write : LandlockRules::Use::Read);
		// The path is resolved after `Allow`, because /dev/stdin and its like cannot always be opened by the name that
		// they resolve to.
		grant.path = ResolvePath(grant.path);
		if (isMade && grant.access == Access::WriteNewTree)
			madeFolders.push_back(grant.path);
	}
	StartBroker(policy, madeFolders);
	rules.Enforce();
}

/// Keeps the desktop's libraries from leaving a way out open.
void ConfigureDesktopLibraries()
{
	// SDL would stay connected to the bus, which starts programs on request.
	for (const char* bus : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
		setenv(bus, "disabled:", 1);
}

/// A cache of shaders holds code that other programs, or the next run, would load. A screenshot draws with no desktop.
void DisableShaderCaches()
{
	setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
	setenv("__GL_SHADER_DISK_CACHE", "0", 1);
}

} // namespace

std::string EnterSandbox(const SandboxPolicy& policy)
{
	if (std::exchange(isInSandbox, true))
		return {};
	std::vector<std::string> gaps;
	try
	{
		DisableShaderCaches();
		if (policy.usesDesktop)
			ConfigureDesktopLibraries();
		if (!LandlockRules::IsAvailable())
			gaps.emplace_back("this kernel has no Landlock, so the sandbox does not protect your files");
		else
		{
			RestrictFiles(policy);
			if (std::error_code ignored; ListFolder("/proc/self/task", ignored).size() > 1)
				gaps.emplace_back("the sandbox does not protect your files from threads that were started before it");
		}
		if (RestrictSystemCalls(policy))
			hasDesktopSockets = policy.usesDesktop;
		else
			gaps.emplace_back("this kernel has no seccomp, so the sandbox does not limit system calls");
	}
	catch (const std::system_error& error)
	{
		throw Error("cannot enter the sandbox: {}; if you trust the mods, use --no-sandbox", error.code().message());
	}
	return Join(gaps, "; ");
}

void AddGrants(const std::vector<Grant>& grants)
{
	for (const auto& [path, access] : HasBroker() ? grants : std::vector<Grant>())
		AskBroker(BrokerRequest::Kind::AddGrant, path, {}, access);
}

void EndGrants()
{
	if (HasBroker())
		AskBroker(BrokerRequest::Kind::EndGrants, "/");
}

std::optional<std::string> AskService(std::string_view request)
{
	if (!HasBroker())
		return std::nullopt;
	return AskBroker(BrokerRequest::Kind::Service, "/", request).bytes;
}

void EndDesktopSetup()
{
	if (std::exchange(hasDesktopSockets, false))
		ForbidLocalSockets();
}

bool IsGeneralFolder(const std::filesystem::path& folder)
{
	const std::filesystem::path real = ResolvePath(folder);
	const std::filesystem::path home = ResolvePath(FindHomeFolder());
	std::error_code missing;
	const std::filesystem::perms mode = std::filesystem::status(real, missing).permissions();
	return std::ranges::mismatch(real, home).in1 == real.end() ||
		(!missing && (mode & std::filesystem::perms::sticky_bit) != std::filesystem::perms::none);
}

} // namespace maniple::platform
