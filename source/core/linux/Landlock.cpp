#include "core/linux/Landlock.h"

#include <cerrno>
#include <fcntl.h>
#include <linux/landlock.h>
#include <linux/magic.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

namespace maniple::platform
{
namespace
{

/// From version 3 of Landlock, which is newer than the headers of Linux 6.1.
constexpr std::uint64_t TruncateRight = 1 << 14;

long GetLandlockVersion()
{
	return syscall(SYS_landlock_create_ruleset, nullptr, std::size_t{0}, LANDLOCK_CREATE_RULESET_VERSION);
}

} // namespace

bool LandlockRules::IsAvailable()
{
	return GetLandlockVersion() > 0;
}

LandlockRules::LandlockRules()
{
	// All rights of version 1. A link or a move into another folder is always refused unless a rule allows it.
	handled = (LANDLOCK_ACCESS_FS_MAKE_SYM * 2 - 1) | (GetLandlockVersion() >= 3 ? TruncateRight : 0);
	const landlock_ruleset_attr attributes{.handled_access_fs = handled};
	ruleset = FileDescriptor(CheckCall(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
}

void LandlockRules::Allow(const std::filesystem::path& path, Use use)
{
	constexpr std::uint64_t FileRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | TruncateRight;
	FileDescriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
	struct stat status = {};
	if (!target || fstat(target.Get(), &status) != 0)
		return;
	std::uint64_t rights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
	if (use != Use::Read)
		rights |= FileRights;
	if (use == Use::Write)
		rights |= LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
			LANDLOCK_ACCESS_FS_REMOVE_DIR;
	const landlock_path_beneath_attr rule{
		rights & handled & (S_ISDIR(status.st_mode) ? handled : FileRights), target.Get()};
	// A pipe with no name takes no rule, and needs none.
	if (syscall(SYS_landlock_add_rule, ruleset.Get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0 && errno != EBADFD)
		ThrowSystemError(errno);
	// When memory is short, /proc drops an inode that is not open, and its replacement has no rule. So a descriptor is
	// left open.
	if (struct statfs system = {}; fstatfs(target.Get(), &system) == 0 && system.f_type == PROC_SUPER_MAGIC)
		CheckCall(fcntl(target.Get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

void LandlockRules::Enforce()
{
	CheckCall(prctl(PR_SET_NO_NEW_PRIVS, 1UL, 0UL, 0UL, 0UL));
	CheckCall(syscall(SYS_landlock_restrict_self, ruleset.Get(), 0));
}

} // namespace maniple::platform
