#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

/// What the engine asks the operating system about itself and its user.
namespace maniple::platform
{

std::filesystem::path ExecutablePath();

/// The folders for the user's data and settings: `$XDG_DATA_HOME` and `$XDG_CONFIG_HOME`, or their defaults. Empty if
/// there is no home folder.
std::filesystem::path UserDataFolder();
std::filesystem::path UserConfigFolder();

/// Where packages put their data: `$XDG_DATA_DIRS`, or its default.
std::vector<std::filesystem::path> SystemDataFolders();

/// Where packages put their fonts. A folder may be listed twice, or be missing.
std::vector<std::filesystem::path> SystemFontFolders();

/// The bytes of memory that this process holds now, and the most that it has held.
std::uint64_t ResidentBytes();
std::uint64_t PeakResidentBytes();

/// Asks that memory not yet touched come in large pages, which are far quicker to fill.
void PreferLargePages(void* start, std::size_t bytes);

/// Moves what the heap has gained since the last call to large pages. Scripts reach all over the heap, and then wait
/// less for addresses to be translated. It takes about a millisecond for each MiB, so leave it to an idle thread.
void MoveHeapToLargePages();

/// Gives the heap's unused pages back to the system.
void ReturnFreeMemory();

/// The size of the calling thread's stack.
std::size_t StackBytes();

/// Makes the C library's local time UTC, for the whole process.
void ForgetTimeZone();

/// From now on, a write past a size limit fails instead of ending the process.
void SurviveFailedWrites();

/// From now on, a write to a closed pipe fails instead of ending the process.
void SurviveClosedPipes();

/// From now on, SIGHUP, SIGPIPE and the first SIGINT or SIGTERM only set the flag that `StopRequested` reads. If SIGHUP
/// or SIGPIPE is being ignored, as under `nohup`, it stays ignored.
void CatchStopRequests();
bool StopRequested();

/// Blocks the signals of `CatchStopRequests` on the calling thread, so that they do not interrupt its waits.
void KeepSignalsFromThread();

/// What can be read from stdin without waiting.
std::string ReadWaitingInput();

/// Whether stdin is a terminal, so that a question can be answered.
bool IsInputTerminal();

/// Replaces this process with another program, which gets the same arguments.
[[noreturn]] void RestartAs(const std::filesystem::path& program);

/// Runs a program to its end and returns its stdout. Throws if it does not exit with 0. Each of `variables` is a
/// NAME=VALUE to set in its environment.
std::string RunProgram(const std::vector<std::string>& command, const std::vector<std::string>& variables = {});

} // namespace maniple::platform
