#include "core/Memory.h"

#include "core/Platform.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <malloc.h>
#include <optional>
#include <string>
#include <sys/resource.h>

namespace maniple
{

namespace
{

constexpr std::uint64_t KiB = 1024;

/// The number that follows `label` in a file. With no label, the number that the file starts with.
std::optional<std::uint64_t> ReadNumber(const char* path, const std::string& label = {})
{
	std::ifstream file(path);
	for (std::string word; word != label && file >> word;)
	{
	}
	std::uint64_t figure = 0;
	return file >> figure ? std::optional(figure) : std::nullopt;
}

} // namespace

std::uint64_t platform::ResidentBytes()
{
	return ReadNumber("/proc/self/status", "VmRSS:").value_or(0) * KiB;
}

std::uint64_t platform::PeakResidentBytes()
{
	return ReadNumber("/proc/self/status", "VmHWM:").value_or(0) * KiB;
}

std::uint64_t SpareMemoryBytes()
{
	std::uint64_t spare = std::numeric_limits<std::size_t>::max();
	const auto allow = [&](std::uint64_t limit, std::uint64_t used) {
		spare = std::min(spare, limit - std::min(limit, used));
	};
	if (const auto available = ReadNumber("/proc/meminfo", "MemAvailable:"))
		allow(*available * KiB, 0);
	if (const auto limit = ReadNumber("/sys/fs/cgroup/memory.max"))
		allow(*limit, ReadNumber("/sys/fs/cgroup/memory.stat", "anon").value_or(0));
	if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
		allow(limit.rlim_cur, ReadNumber("/proc/self/status", "VmSize:").value_or(0) * KiB);
	return spare;
}

std::size_t HeapBlockBytes(void* block)
{
	return malloc_usable_size(block);
}

} // namespace maniple
