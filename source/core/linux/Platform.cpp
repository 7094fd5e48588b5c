#include "core/Platform.h"

#include "core/Error.h"
#include "core/Text.h"
#include "core/linux/Descriptors.h"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fcntl.h>
#include <fstream>
#include <malloc.h>
#include <memory>
#include <pthread.h>
#include <pwd.h>
#include <spawn.h>
#include <sstream>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __i386__
#include <fpu_control.h>
#endif

namespace maniple::platform
{
namespace
{

volatile std::sig_atomic_t stopRequested = 0;

/// `MoveHeapToLargePages` has dealt with the heap below this address.
std::atomic<char*> heapMovedUpTo = static_cast<char*>(sbrk(0));

#ifdef __i386__
/// Debian builds SpiderMonkey for the x87 unit, which keeps 64 bits between steps unless it is told to keep a
/// double's 53. This runs before `main`, so that every thread inherits it.
__attribute__((constructor)) void RoundToDoubles()
{
	fpu_control_t control = 0;
	_FPU_GETCW(control);
	control = (control & ~_FPU_EXTENDED) | _FPU_DOUBLE;
	_FPU_SETCW(control);
}
#endif

std::string Environment(const char* name, const std::string& fallback)
{
	const char* value = std::getenv(name);
	return value && *value ? value : fallback;
}

/// The XDG specification has a relative path ignored: it would name another folder wherever the program is started.
std::filesystem::path UserFolder(const char* variable, const char* belowHome)
{
	if (std::filesystem::path chosen = Environment(variable, ""); chosen.is_absolute())
		return chosen;
	std::filesystem::path home = Environment("HOME", "");
	if (const passwd* account = home.empty() ? getpwuid(getuid()) : nullptr)
		home = account->pw_dir;
	return home.empty() ? home : home / belowHome;
}

} // namespace

std::filesystem::path ExecutablePath()
{
	return std::filesystem::read_symlink("/proc/self/exe");
}

std::filesystem::path UserDataFolder()
{
	return UserFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path UserConfigFolder()
{
	return UserFolder("XDG_CONFIG_HOME", ".config");
}

std::vector<std::filesystem::path> SystemDataFolders()
{
	std::vector<std::filesystem::path> folders;
	std::istringstream list(Environment("XDG_DATA_DIRS", "/usr/local/share:/usr/share"));
	for (std::string folder; std::getline(list, folder, ':');)
		if (folder.starts_with('/'))
			folders.emplace_back(folder);
	return folders;
}

std::vector<std::filesystem::path> SystemFontFolders()
{
	std::vector<std::filesystem::path> folders = SystemDataFolders();
	// A desktop session may set `XDG_DATA_DIRS` without the default.
	folders.emplace_back("/usr/share");
	for (std::filesystem::path& folder : folders)
		folder /= "fonts";
	return folders;
}

std::size_t StackBytes()
{
	std::size_t size = std::size_t{1} << 20;
	pthread_attr_t attributes;
	if (pthread_getattr_np(pthread_self(), &attributes) == 0)
	{
		pthread_attr_getstacksize(&attributes, &size);
		pthread_attr_destroy(&attributes);
	}
	return size;
}

void ForgetTimeZone()
{
	setenv("TZ", "UTC", 1);
	tzset();
}

void SurviveFailedWrites()
{
	std::signal(SIGXFSZ, SIG_IGN);
}

void SurviveClosedPipes()
{
	std::signal(SIGPIPE, SIG_IGN);
}

void CatchStopRequests()
{
	struct sigaction action = {};
	action.sa_handler = [](int) { stopRequested = 1; };
	action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
	sigaction(SIGINT, &action, nullptr);
	sigaction(SIGTERM, &action, nullptr);
	// SIGHUP and SIGPIPE often arrive several times, so a repeat must not end the process as a second Ctrl-C does.
	action.sa_flags = SA_RESTART;
	for (const int number : {SIGHUP, SIGPIPE})
		if (struct sigaction before = {}; sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
			sigaction(number, &action, nullptr);
}

bool StopRequested()
{
	return stopRequested != 0;
}

void KeepSignalsFromThread()
{
	sigset_t blocked;
	sigemptyset(&blocked);
	for (const int number : {SIGPIPE, SIGHUP, SIGINT, SIGTERM})
		sigaddset(&blocked, number);
	pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

void PreferLargePages(void* start, std::size_t bytes)
{
	constexpr std::size_t LargePage = std::size_t{2} << 20;
	if (std::align(LargePage, LargePage, start, bytes))
		madvise(start, bytes / LargePage * LargePage, MADV_HUGEPAGE);
}

void MoveHeapToLargePages()
{
	constexpr int Collapse = 25; // MADV_COLLAPSE, which older headers lack and kernels before 6.1 refuse.
	constexpr std::uintptr_t LargePage = std::uintptr_t{2} << 20;
	char* const top = static_cast<char*>(sbrk(0));
	char* const end = top - reinterpret_cast<std::uintptr_t>(top) % LargePage;
	char* const start = heapMovedUpTo.exchange(end);
	char* const first = start + -reinterpret_cast<std::uintptr_t>(start) % LargePage;
	if (first < end)
		madvise(first, static_cast<std::size_t>(end - first), Collapse);
}

void ReturnFreeMemory()
{
	malloc_trim(0);
}

std::string ReadWaitingInput()
{
	return ReadWithin(STDIN_FILENO, {}).value_or("");
}

bool IsInputTerminal()
{
	return isatty(STDIN_FILENO) != 0;
}

void RestartAs(const std::filesystem::path& program)
{
	std::vector<std::string> words;
	std::ifstream line("/proc/self/cmdline");
	for (std::string word; std::getline(line, word, '\0');)
		words.push_back(word);
	std::vector<char*> arguments;
	for (std::string& word : words)
		arguments.push_back(word.data());
	arguments.push_back(nullptr);
	execv(program.c_str(), arguments.data());
	throw Error("cannot start {}: {}", program.string(), std::strerror(errno));
}

std::string RunProgram(const std::vector<std::string>& command, const std::vector<std::string>& variables)
{
	std::vector<char*> arguments;
	arguments.reserve(command.size() + 1);
	for (const std::string& word : command)
		arguments.push_back(const_cast<char*>(word.c_str()));
	arguments.push_back(nullptr);

	std::vector<char*> environment;
	for (char** entry = environ; *entry; ++entry)
		environment.push_back(*entry);
	for (const std::string& variable : variables)
	{
		const std::string prefix = variable.substr(0, variable.find('=') + 1);
		std::erase_if(environment, [&](std::string_view entry) { return entry.starts_with(prefix); });
		environment.push_back(const_cast<char*>(variable.c_str()));
	}
	environment.push_back(nullptr);

	std::array<int, 2> ends{};
	if (pipe2(ends.data(), O_CLOEXEC) != 0)
		throw Error("cannot start {}: no pipe is free", command.front());
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
	pid_t child = 0;
	int status = posix_spawn(&child, command.front().c_str(), &actions, nullptr, arguments.data(), environment.data());
	posix_spawn_file_actions_destroy(&actions);
	close(ends[1]);

	std::string output;
	std::array<char, 4096> buffer{};
	for (ssize_t size = 0; (size = read(ends[0], buffer.data(), buffer.size())) > 0;)
		output.append(buffer.data(), static_cast<std::size_t>(size));
	close(ends[0]);
	if (status != 0 || waitpid(child, &status, 0) < 0 || status != 0)
		throw Error("this command failed: {}", Join(command, " "));
	return output;
}

} // namespace maniple::platform
