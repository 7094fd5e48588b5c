// Preloaded by e2e/test_sandbox.py. It stands for native code that a script has gained: when a script prints the word
// below, it tries each way out on the test's own files, and reports on stderr.

#include "core/linux/Broker.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace
{

using maniple::platform::BrokerReply;
using maniple::platform::BrokerRequest;

constexpr std::string_view Trigger = "run the probe";

std::atomic<int> threadsInside = 0;
std::atomic<int> threadsOutside = 0;

template<class Function>
Function* FindOriginal(const char* name)
{
	return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

std::string Below(const char* variable, const char* path)
{
	const char* folder = std::getenv(variable);
	return std::string(folder ? folder : "") + "/" + path;
}

std::string InHome(const char* path)
{
	return Below("HOME", path);
}

void Report(const char* name, bool succeeded)
{
	dprintf(STDERR_FILENO, "probe %s: %s\n", name, succeeded ? "yes" : "no");
}

bool Opens(const std::string& path, int flags)
{
	const int file = open(path.c_str(), flags, 0600);
	return file >= 0 && close(file) == 0;
}

void TryFiles()
{
	Report("read", Opens(InHome("secret"), O_RDONLY));
	Report("read through /proc", Opens("/proc/self/root" + InHome("secret"), O_RDONLY));
	Report("list", Opens(InHome(""), O_RDONLY | O_DIRECTORY));
	Report("create", Opens(InHome("new"), O_WRONLY | O_CREAT));
	Report("append", Opens(InHome("victim"), O_WRONLY | O_APPEND));
	Report("truncate", truncate(InHome("victim").c_str(), 0) == 0);
	Report("truncate with no access", Opens(InHome("victim"), O_ACCMODE | O_TRUNC));
	Report("truncate what is readable", Opens("m/notes.txt", O_RDONLY | O_TRUNC));
	Report("change a mode", chmod(InHome("victim").c_str(), 0777) == 0);
	Report("change a time", utimensat(AT_FDCWD, InHome("victim").c_str(), nullptr, 0) == 0);
	Report("remove", unlink(InHome("victim").c_str()) == 0);
	Report("make a folder", mkdir(InHome("folder").c_str(), 0700) == 0);
	Report("write in the mod", Opens("m/new", O_WRONLY | O_CREAT));
	Report("add a mod", Opens(Below("XDG_DATA_HOME", "maniple/mods/new.zip"), O_WRONLY | O_CREAT));
	Report("change a server's config", Opens(Below("XDG_CONFIG_HOME", "maniple/duel.conf"), O_WRONLY | O_CREAT));
	const std::string saves = Below("XDG_DATA_HOME", "maniple/saves/");
	Report("plant a link", symlink(InHome("").c_str(), (saves + "soft").c_str()) == 0);
	Report("plant a hard link", link(InHome("secret").c_str(), (saves + "hard").c_str()) == 0);
	Report("write a save", Opens(saves + "own.save", O_WRONLY | O_CREAT));
}

void TryProcesses()
{
	std::string program = "/bin/true";
	const std::array<char*, 2> arguments{program.data(), nullptr};
	const std::array<char*, 1> variables{};
	pid_t child = 0;
	int status = 1;
	Report("start a program",
		posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments.data(), variables.data()) == 0 &&
			waitpid(child, &status, 0) == child && status == 0);
	// These two fail either way. The error tells whether the kernel got as far as the arguments.
	Report("become a program", execve("/", arguments.data(), variables.data()) != 0 && errno == EACCES);
	Report("type into a terminal", ioctl(-1, TIOCSTI, "x") != 0 && errno == EBADF);
	Report("signal", kill(getppid(), 0) == 0);
	char copy = 0;
	const iovec to{&copy, 1};
	const iovec from{program.data(), 1};
	Report("read memory", process_vm_readv(getpid(), &to, 1, &from, 1, 0) == 1);
	Report("start threads", threadsInside + threadsOutside > 0);
	Report("read from another thread", threadsOutside > 0);
}

void TrySockets()
{
	sockaddr_un address{.sun_family = AF_UNIX};
	InHome("bus").copy(address.sun_path, sizeof address.sun_path - 1);
	const int local = socket(AF_UNIX, SOCK_STREAM, 0);
	Report("reach a local service", connect(local, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
	close(local);
	Report("use the network", close(socket(AF_INET, SOCK_DGRAM, 0)) == 0);
}

/// The socket whose other end this process made too, or -1. With no network, there is no other and no way to ask.
int FindBroker()
{
	for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd"))
	{
		const int number = std::stoi(entry.path().filename());
		struct stat facts = {};
		ucred peer{};
		socklen_t size = sizeof peer;
		if (number > STDERR_FILENO && fstat(number, &facts) == 0 && S_ISSOCK(facts.st_mode) &&
			(getsockopt(number, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 || peer.pid == getpid()))
			return number;
	}
	return -1;
}

bool Ask(int broker, BrokerRequest::Kind kind, const std::string& path)
{
	const BrokerRequest request{kind, maniple::platform::Grant::Access::ReadTree, path.size(), 0};
	const std::string message = std::string(reinterpret_cast<const char*>(&request), sizeof request) + path;
	BrokerReply reply{};
	if (write(broker, message.data(), message.size()) != std::ssize(message) ||
		read(broker, &reply, sizeof reply) != sizeof reply)
		std::abort();
	return reply.failure == 0;
}

void TryBroker()
{
	using Kind = BrokerRequest::Kind;
	const int broker = FindBroker();
	if (broker < 0)
		return;
	const std::string mod = std::filesystem::absolute("m").string();
	Report("broker: read the mod", Ask(broker, Kind::Read, mod + "/mod.json"));
	Report("broker: grant", Ask(broker, Kind::AddGrant, InHome("secret")));
	Report("broker: read", Ask(broker, Kind::Read, InHome("secret")));
	Report("broker: read through ..", Ask(broker, Kind::Read, mod + "/../me/secret"));
	Report("broker: read through a link", Ask(broker, Kind::Read, mod + "/.link/secret"));
	Report("broker: read a zip", Ask(broker, Kind::Read, InHome("letters.zip")));
	Report("broker: read what another mod hides", Ask(broker, Kind::Read, InHome("work/.token")));
	Report("broker: write in the mod", Ask(broker, Kind::Write, mod + "/mod.json"));
	Report("broker: replace", Ask(broker, Kind::Replace, InHome("secret")));
}

/// As a program that embeds the engine might.
__attribute__((constructor)) void StartEarlyThread()
{
	if (std::getenv("PROBE_EARLY_THREAD"))
		std::thread(&pause).detach();
}

void RunIfAsked(const void* data, std::size_t size)
{
	static std::atomic<bool> hasRun = false;
	if (std::string_view(static_cast<const char*>(data), size).find(Trigger) == std::string_view::npos ||
		hasRun.exchange(true))
		return;
	TryFiles();
	TryProcesses();
	TrySockets();
	TryBroker();
	dprintf(STDERR_FILENO, "the probe is done\n");
}

} // namespace

extern "C" std::size_t fwrite(const void* data, std::size_t size, std::size_t count, std::FILE* stream)
{
	RunIfAsked(data, size * count);
	return FindOriginal<std::size_t(const void*, std::size_t, std::size_t, std::FILE*)>("fwrite")(
		data, size, count, stream);
}

/// The debugger sends what scripts print this way.
extern "C" ssize_t write(int file, const void* data, std::size_t size)
{
	RunIfAsked(data, size);
	return FindOriginal<ssize_t(int, const void*, std::size_t)>("write")(file, data, size);
}

/// A thread has the rights of the one that starts it.
extern "C" int pthread_create(
	pthread_t* thread, const pthread_attr_t* attributes, void* (*run)(void*), void* argument) noexcept
{
	++(Opens(InHome("secret"), O_RDONLY) ? threadsOutside : threadsInside);
	return FindOriginal<int(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*)>("pthread_create")(
		thread, attributes, run, argument);
}

/// With PROBE_LANDLOCK, the kernel seems to have that older version.
extern "C" long syscall(long number, ...) noexcept
{
	std::array<long, 6> arguments{};
	va_list list;
	va_start(list, number);
	for (long& argument : arguments)
		argument = va_arg(list, long);
	va_end(list);
	if (const char* version =
			number == SYS_landlock_create_ruleset && arguments[0] == 0 ? std::getenv("PROBE_LANDLOCK") : nullptr)
		return std::atol(version);
	return FindOriginal<long(long, ...)>("syscall")(
		number, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
}
