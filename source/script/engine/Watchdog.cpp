#include "script/engine/Watchdog.h"

#include "core/Platform.h"

#include <fmt/core.h>

namespace maniple
{

Watchdog::Watchdog(const ScriptOptions& options, std::function<void()> interruptScripts) :
	limits(options), interrupt(std::move(interruptScripts)), thread([this] { Watch(); })
{
}

Watchdog::~Watchdog()
{
	{
		const std::scoped_lock lock(mutex);
		quit = true;
	}
	wake.notify_one();
	thread.join();
}

std::string Watchdog::GetStopReason() const
{
	if (depth > 0 && tooLong == runs)
		return fmt::format(
			"a script was stopped after running for {} s; mend the endless loop, or raise --script-timeout",
			timeLimit.load());
	if (tooLarge)
		return fmt::format("a script was stopped because the process holds more than {} MiB of memory; look for data "
						   "that grows without end, or raise --script-memory",
			limits.memoryLimit);
	return {};
}

void Watchdog::Watch()
{
	// Time is counted in rounds and not read from a clock, so that a suspended process is not blamed for its sleep.
	constexpr std::chrono::duration<double> Round(0.05);
	constexpr unsigned RoundsInASecond = 20;
	unsigned rounds = 0;
	std::uint64_t watched = 0;
	double seconds = 0;
	std::unique_lock lock(mutex);
	while (!wake.wait_for(lock, Round, [&] { return quit; }))
	{
		// This thread has time for it. A short run would gain nothing.
		if (++rounds % RoundsInASecond == 0)
			platform::MoveHeapToLargePages();
		const std::uint64_t now = running;
		seconds = now == watched ? seconds + Round.count() : 0;
		watched = now;
		tooLarge = now != 0 && limits.memoryLimit > 0 && platform::ResidentBytes() >> 20 > limits.memoryLimit;
		if (now != 0 && limits.timeLimit > 0 && seconds >= timeLimit)
			tooLong = now;
		if (now != 0 && (tooLong == now || tooLarge))
			interrupt();
	}
}

} // namespace maniple
