#include "core/linux/Seccomp.h"

#include "core/Text.h"
#include "core/linux/FileCalls.h"

#include <cerrno>
#include <fcntl.h>
#include <linux/fs.h>
#include <linux/netlink.h>
#include <linux/sockios.h>
#include <memory>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace maniple::platform
{
namespace
{

/// These act on the process itself, on what it has open, or on paths that Landlock checks. Left out are, among others:
/// starting and tracing programs, io_uring, mounts and namespaces, and the changes to a file that Landlock does not
/// see: its mode, owner, times, attributes, and `truncate`.
constexpr std::string_view BasicCalls = R"(
	read write readv writev pread64 pwrite64 preadv pwritev lseek _llseek close close_range dup dup2 dup3 pipe pipe2
	fcntl fcntl64 ioctl flock fsync fdatasync ftruncate ftruncate64 fallocate fadvise64 fadvise64_64 sendfile sendfile64
	open openat getdents getdents64 mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat
	stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx statfs statfs64 fstatfs fstatfs64
	access faccessat faccessat2 readlink readlinkat getcwd chdir fchdir umask
	inotify_init inotify_init1 inotify_add_watch inotify_rm_watch eventfd eventfd2 signalfd signalfd4
	timerfd_create timerfd_settime timerfd_settime64 timerfd_gettime timerfd_gettime64
	poll ppoll ppoll_time64 select _newselect pselect6 pselect6_time64
	epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
	brk mmap mmap2 munmap mremap mprotect madvise mincore msync mlock munlock memfd_create membarrier cacheflush
	get_mempolicy set_mempolicy mbind pkey_alloc pkey_free pkey_mprotect
	futex futex_time64 set_robust_list rseq set_tid_address arch_prctl set_thread_area set_tls prctl
	exit exit_group wait4 waitpid restart_syscall
	rt_sigaction rt_sigprocmask rt_sigpending rt_sigsuspend rt_sigtimedwait rt_sigtimedwait_time64 rt_sigreturn
	sigreturn sigaltstack pause alarm getitimer setitimer
	clock_gettime clock_gettime64 clock_getres clock_getres_time64 clock_nanosleep clock_nanosleep_time64 nanosleep
	gettimeofday time times
	sched_yield sched_getaffinity sched_setaffinity sched_getparam sched_getscheduler sched_setscheduler
	sched_get_priority_min sched_get_priority_max getpriority setpriority getcpu
	getpid getppid gettid getpgrp getuid getuid32 geteuid geteuid32 getgid getgid32 getegid getegid32
	getresuid getresuid32 getresgid getresgid32 getgroups getgroups32 capget
	getrlimit ugetrlimit getrusage sysinfo uname getrandom
	sendmsg recvmsg shutdown)";

constexpr std::string_view SocketCalls = R"(
	bind connect listen accept accept4 getsockname getpeername getsockopt setsockopt
	send sendto sendmmsg recv recvfrom recvmmsg recvmmsg_time64)";

/// X11 takes pictures through shared memory, ALSA mixes through it, and Mesa compares descriptors. `seccomp` is for
/// `ForbidLocalSockets`.
constexpr std::string_view DesktopCalls =
	"shmget shmat shmdt shmctl semget semop semtimedop semtimedop_time64 semctl kcmp seccomp";

/// The kernel reads only the low half of an `int`, so the high half must not hide a value.
scmp_arg_cmp Argument(unsigned index, scmp_datum_t value, scmp_datum_t mask = 0xFFFF'FFFF)
{
	return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

/// One seccomp filter. A system call runs only if every loaded filter allows it.
class CallFilter
{
public:
	/// A call that is not listed fails as if the kernel lacked it, which libraries can cope with.
	static CallFilter Allowing() { return {SCMP_ACT_ERRNO(ENOSYS), SCMP_ACT_ALLOW}; }
	static CallFilter Refusing() { return {SCMP_ACT_ALLOW, SCMP_ACT_ERRNO(EPERM)}; }

	/// Adds a rule for each named call. A call that this CPU does not have is ignored.
	void Add(std::string_view names, const std::vector<scmp_arg_cmp>& conditions = {})
	{
		for (const std::string& name : SplitWords(names))
			if (const int call = seccomp_syscall_resolve_name(name.c_str()); call != __NR_SCMP_ERROR)
				Check(seccomp_rule_add_array(
					context.get(), action, call, static_cast<unsigned>(conditions.size()), conditions.data()));
	}

	void Load() { Check(seccomp_load(context.get())); }

private:
	CallFilter(std::uint32_t otherwise, std::uint32_t onMatch) :
		context(seccomp_init(otherwise), &seccomp_release), action(onMatch)
	{
		if (!context)
			throw std::bad_alloc();
		// The calls of another ABI, such as `int 0x80` on x86-64, have other numbers.
		Check(seccomp_attr_set(context.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS)));
		Check(seccomp_attr_set(context.get(), SCMP_FLTATR_CTL_TSYNC, 1));
	}

	static void Check(int result)
	{
		if (result < 0)
			ThrowSystemError(-result);
	}

	std::unique_ptr<void, void (*)(void*)> context;
	std::uint32_t action;
};

#ifdef __i386__
// On i386 the C library makes sockets through `socketcall`, whose arguments a filter cannot see.
constexpr bool SeesSocketKinds = false;
#else
constexpr bool SeesSocketKinds = true;
#endif

void AllowSockets(CallFilter& allowed, const SandboxPolicy& policy)
{
	constexpr scmp_datum_t TypeMask = 0xF;
	if (!policy.usesNetwork && !policy.usesDesktop)
		return;
	allowed.Add(SocketCalls);
	if (!SeesSocketKinds)
		return allowed.Add("socket socketpair");
	if (policy.usesNetwork)
	{
		for (const int family : {AF_INET, AF_INET6})
			for (const int type : {SOCK_STREAM, SOCK_DGRAM})
				allowed.Add("socket", {Argument(0, family), Argument(1, type, TypeMask)});
		// For the machine's own addresses.
		allowed.Add("socket", {Argument(0, AF_NETLINK), Argument(2, NETLINK_ROUTE)});
	}
	if (policy.usesDesktop)
	{
		allowed.Add("socket", {Argument(0, AF_UNIX)});
		// For controllers that are plugged in.
		allowed.Add("socket", {Argument(0, AF_NETLINK), Argument(2, NETLINK_KOBJECT_UEVENT)});
		// Stream pairs only: a socket of a datagram pair could still send to any named socket.
		allowed.Add("socketpair", {Argument(0, AF_UNIX), Argument(1, SOCK_STREAM, TypeMask)});
	}
}

void RefuseHarmfulArguments()
{
	CallFilter refused = CallFilter::Refusing();
	// Landlock checks opening for reading and for writing, but not opening for neither. Before version 3, it also
	// misses that `O_RDONLY | O_TRUNC` empties the file.
	for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)})
	{
		refused.Add(call, {Argument(flags, O_ACCMODE, O_ACCMODE)});
		refused.Add(call, {Argument(flags, O_RDONLY | O_TRUNC, O_ACCMODE | O_TRUNC)});
	}
	// These type into the terminal, change a file that is open only for reading, or aim a signal at another process.
	for (const scmp_datum_t request : std::initializer_list<scmp_datum_t>{
			 TIOCSTI, TIOCLINUX, TIOCSETD, TIOCCONS, FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR, FIOSETOWN, SIOCSPGRP})
		refused.Add("ioctl", {Argument(1, request)});
	for (const int command : {F_SETOWN, F_SETOWN_EX})
		refused.Add("fcntl fcntl64", {Argument(1, command)});
	refused.Load();
}

} // namespace

bool RestrictSystemCalls(const SandboxPolicy& policy)
{
	constexpr unsigned LevelWithAllThreads = 2;
	if (seccomp_api_get() < LevelWithAllThreads)
		return false;
	RefuseHarmfulArguments();
	CallFilter allowed = CallFilter::Allowing();
	allowed.Add(BasicCalls);
	// Allows new threads, but no new processes. A filter cannot see the flags of `clone3`, so the C library must fall
	// back to `clone`.
	allowed.Add("clone", {Argument(0, CLONE_THREAD, CLONE_THREAD)});
	allowed.Add("kill tgkill", {Argument(0, static_cast<scmp_datum_t>(getpid()))});
	allowed.Add("prlimit64", {Argument(0, 0)});
	AllowSockets(allowed, policy);
	if (policy.usesDesktop)
		allowed.Add(DesktopCalls);
	allowed.Load();
	return true;
}

void ForbidLocalSockets()
{
	if (!SeesSocketKinds)
		return;
	CallFilter refused = CallFilter::Refusing();
	refused.Add("socket", {Argument(0, AF_UNIX)});
	refused.Load();
}

} // namespace maniple::platform
