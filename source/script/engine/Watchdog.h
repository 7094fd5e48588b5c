#pragma once

#include "script/ScriptEngine.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

namespace maniple
{

/// A thread that interrupts scripts which run too long or take too much memory.
class Watchdog
{
public:
	Watchdog(const ScriptOptions& options, std::function<void()> interruptScripts);
	Watchdog(const Watchdog&) = delete;
	Watchdog& operator=(const Watchdog&) = delete;
	~Watchdog();

	/// These nest; the outermost pair is one stretch. They read no clock, so they are cheap enough for every call.
	void Enter(double patience = 1)
	{
		if (depth++ != 0)
			return;
		timeLimit.store(limits.timeLimit * patience, std::memory_order_relaxed);
		running.store(++stretches, std::memory_order_relaxed);
	}

	void Leave()
	{
		if (--depth == 0)
			running.store(0, std::memory_order_relaxed);
	}

	/// Ends the present stretch, however deep, until `Resume` gets the result and begins a new one.
	std::pair<unsigned, double> Suspend()
	{
		running.store(0, std::memory_order_relaxed);
		return {std::exchange(depth, 0), timeLimit.load(std::memory_order_relaxed)};
	}

	void Resume(std::pair<unsigned, double> suspended)
	{
		depth = suspended.first;
		timeLimit.store(suspended.second, std::memory_order_relaxed);
		running.store(depth == 0 ? 0 : ++stretches, std::memory_order_relaxed);
	}

	/// Why the running scripts must stop; empty if they need not.
	std::string GetVerdict() const;

private:
	void Watch();

	const ScriptOptions limits;
	const std::function<void()> interrupt;
	unsigned depth = 0;
	std::uint64_t stretches = 0;
	std::atomic<std::uint64_t> running = 0; ///< The number of the present stretch, or 0.
	std::atomic<std::uint64_t> tooLong = 0; ///< The last stretch that passed the time limit.
	std::atomic<double> timeLimit = 0; ///< Of the present stretch.
	std::atomic<bool> tooLarge = false;
	std::mutex mutex;
	std::condition_variable wake;
	bool quit = false;
	std::thread thread;
};

} // namespace maniple
